package parlour.rules;

/** A player's wish, to be judged against the newest state. It must be quick: other games wait behind it. */
@FunctionalInterface
public interface Move<S> {
    Decision<Fact<S>> decide(S state, Seat by);
}
