package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns interactions away while the bot has more than it can answer in time. It does so before any work is done, and
 * on threads of its own, so that the moves already taken in are finished first.
 */
final class Doorman {
    private static final Logger LOG = LoggerFactory.getLogger(Doorman.class);

    /** Leaves most of Discord's 3 seconds for the work itself. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    /** By then an answer would come too late. */
    private static final Duration HOPELESS = Duration.ofMillis(2500);

    private static final Duration BETWEEN_WARNINGS = Duration.ofSeconds(30);

    private final Backlog backlog;
    private final Lanes lanes;
    private final Clock clock;
    private Instant nextWarning = Instant.MIN;

    Doorman(Lanes lanes, Clock clock) {
        this.backlog = new Backlog(clock, System::nanoTime);
        this.lanes = lanes;
        this.clock = clock;
    }

    /** Empty if the interaction may come in. Otherwise it has been dealt with. */
    Optional<Meter.Outcome> turnAway(Responder responder) {
        Duration behind =
                backlog.behind(responder.interaction().getTimeCreated().toInstant());
        if (behind.plus(lanes.moves.lag()).plus(lanes.requests.lag()).compareTo(LONGEST_WAIT) < 0
                && lanes.moves.hasRoom()) {
            return Optional.empty();
        }
        warn();
        boolean told = behind.compareTo(HOPELESS) < 0 && lanes.excuses.offer(responder::excuse);
        return Optional.of(told ? Meter.Outcome.BUSY : Meter.Outcome.DROPPED);
    }

    private synchronized void warn() {
        if (clock.instant().isAfter(nextWarning)) {
            nextWarning = clock.instant().plus(BETWEEN_WARNINGS);
            LOG.warn("Too busy, and turning members away. Work that waits: {}", lanes.depths());
        }
    }
}
