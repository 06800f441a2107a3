package parlour.discord.internal.board;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** When a board whose requests fail may try again: after 1, 2, 4… seconds. Not thread-safe. */
final class Backoff {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    /** About half an hour of trying. */
    private static final int MANY_FAILURES = 14;

    private final Clock clock;
    private int failures;
    private Instant notBefore = Instant.MIN;

    Backoff(Clock clock) {
        this.clock = clock;
    }

    /** Counts a failure, and gives the pause that follows it. */
    Duration failed() {
        Duration pause = Duration.ofSeconds(Math.min(1L << Math.min(failures++, 30), LONGEST_PAUSE.toSeconds()));
        pause(pause);
        return pause;
    }

    void succeeded() {
        failures = 0;
    }

    void pause(Duration time) {
        notBefore = clock.instant().plus(time);
    }

    void endPause() {
        notBefore = Instant.MIN;
    }

    boolean isPaused() {
        return clock.instant().isBefore(notBefore);
    }

    boolean isFailing() {
        return failures > 0;
    }

    boolean hasFailedForLong() {
        return failures >= MANY_FAILURES;
    }
}
