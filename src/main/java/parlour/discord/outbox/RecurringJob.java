package parlour.discord.outbox;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Runs one round of a background job at a time, whenever one is due. */
final class RecurringJob {
    private final Outbox outbox;
    private final Duration between;
    private final Clock clock;
    private final Runnable round;
    private volatile boolean underWay;
    private volatile Instant next = Instant.MIN;

    RecurringJob(Outbox outbox, Duration between, Clock clock, Runnable round) {
        this.outbox = outbox;
        this.between = between;
        this.clock = clock;
        this.round = round;
    }

    void start() {
        outbox.onServersChanged(() -> next = Instant.MIN);
        outbox.everyTick(this::tick);
    }

    private void tick() {
        if (!underWay && !clock.instant().isBefore(next)) {
            next = clock.instant().plus(between);
            underWay = true;
            if (!outbox.offer(this::run)) {
                underWay = false;
            }
        }
    }

    private void run() {
        try {
            round.run();
        } finally {
            underWay = false;
        }
    }
}
