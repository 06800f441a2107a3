package parlour.engine;

import java.util.Optional;
import parlour.rules.Refusal;
import parlour.rules.State;

/** What came of a move: the game as it now stands, and the reason if the move was refused. */
public record Outcome<S extends State>(StoredGame<S> game, Optional<Refusal> refusal) {
    static <S extends State> Outcome<S> accepted(StoredGame<S> game) {
        return new Outcome<>(game, Optional.empty());
    }

    static <S extends State> Outcome<S> refused(StoredGame<S> game, Refusal refusal) {
        return new Outcome<>(game, Optional.of(refusal));
    }
}
