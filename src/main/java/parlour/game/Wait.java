package parlour.game;

import java.time.Duration;
import java.util.Optional;

/**
 * A period in which a game waits for a move. The clock starts anew whenever a fact changes the wait, and runs on
 * when it does not.
 *
 * @param turn tells one wait from the next of the same length
 * @param limit when this has passed, {@link Rules#timeOut} moves the game on
 * @param on the one player who can move, who is reminded after a third of the limit
 * @param thinking whether that time-out is a search, to be run where it holds up no other game
 */
public record Wait(int turn, Duration limit, Optional<Seat> on, boolean thinking) {
    public static Wait forAnyone(int turn, Duration limit) {
        return new Wait(turn, limit, Optional.empty(), false);
    }

    public static Wait forPlayer(int turn, Duration limit, Seat player) {
        return new Wait(turn, limit, Optional.of(player), false);
    }

    /** A pause that lets people follow, before the computer moves. */
    public static Wait forComputer(int turn, Duration pace) {
        return new Wait(turn, pace, Optional.empty(), true);
    }
}
