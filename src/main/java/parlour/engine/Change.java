package parlour.engine;

import java.time.Instant;
import java.util.Optional;
import parlour.rules.Fact;
import parlour.rules.Seat;
import parlour.rules.State;

/**
 * One fact, with the game before and after it. Making one stores nothing.
 *
 * @param mover the seat whose member made it, if one did and has a seat afterwards
 */
record Change<S extends State>(
        StoredGame<S> before, Fact<S> fact, Optional<Seat> mover, Instant at, StoredGame<S> after) {
    /** A fact that no member made. */
    static <S extends State> Change<S> of(StoredGame<S> game, Fact<S> fact, Instant now) {
        return new Change<>(game, fact, Optional.empty(), now, game.after(fact, now));
    }

    /** A member's move. A newcomer gets the next seat, if the fact names it. */
    static <S extends State> Change<S> by(long member, StoredGame<S> game, Fact<S> fact, Instant now) {
        Seat seat = game.seatFor(member);
        StoredGame<S> after = game.with(member).after(fact, now);
        return seat.number() < after.state().seats()
                ? new Change<>(game, fact, Optional.of(seat), now, after.withMoveBy(seat))
                : new Change<>(game, fact, Optional.empty(), now, after);
    }

    int seatsBefore() {
        return before.facts() == 0 ? 0 : before.state().seats();
    }
}
