package parlour.discord.board;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.lang3.ObjectUtils;

/** A wish to post a board anew at the bottom of its channel. Not thread-safe. */
final class MoveDown {
    private final Clock clock;

    /** {@link Instant#MIN} while there is none. */
    private Instant at = Instant.MIN;

    MoveDown(Clock clock) {
        this.clock = clock;
    }

    /** The delay lets the messages that it is to follow arrive. Of two wishes, the later counts. */
    void after(Duration delay) {
        at = ObjectUtils.max(at, clock.instant().plus(delay));
    }

    boolean isWanted() {
        return !at.equals(Instant.MIN);
    }

    boolean isWaiting() {
        return clock.instant().isBefore(at);
    }

    /** A board that was posted during the delay has to move again. */
    void posted() {
        at = isWaiting() ? at : Instant.MIN;
    }

    void cancel() {
        at = Instant.MIN;
    }
}
