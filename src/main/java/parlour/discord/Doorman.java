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

    /** Searches and pictures are turned away sooner, so that they leave the CPU to the moves. */
    private static final Duration LONGEST_WAIT_IF_SLOW = Duration.ofMillis(200);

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
    Optional<Meter.Outcome> turnAway(Responder responder, Workers lane) {
        Duration behind =
                backlog.behind(responder.interaction().getTimeCreated().toInstant());
        Duration wait = behind.plus(lanes.moves.lag()).plus(lanes.requests.lag());
        if (wait.compareTo(lane.equals(lanes.moves) ? LONGEST_WAIT : LONGEST_WAIT_IF_SLOW) < 0 && lane.hasRoom()) {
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
