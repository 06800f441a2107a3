package parlour.table;

import java.time.Instant;
import parlour.game.Wait;

/**
 * The clock on a game's current {@link Wait}.
 *
 * @param wakeAt when the game next needs looking at: for a reminder, for its deadline, or to see if a pause is over
 * @param reminded whether the player on turn has been slow enough for a reminder
 * @param paused whether players could not play for a time, so that the wait is to start anew when they can
 */
public record Countdown(Instant deadline, Instant wakeAt, boolean reminded, boolean paused) {
    static Countdown start(Wait wait, Instant now) {
        Instant deadline = now.plus(wait.limit());
        Instant wakeAt = wait.on().isPresent() ? now.plus(wait.limit().dividedBy(3)) : deadline;
        return new Countdown(deadline, wakeAt, false, false);
    }

    Countdown remind() {
        return new Countdown(deadline, deadline, true, false);
    }

    /** Gives the whole wait again, but no second reminder. */
    Countdown renew(Wait wait, Instant now) {
        Countdown fresh = start(wait, now);
        return reminded ? fresh.remind() : fresh;
    }
}
