package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Runs one round of a background job at a time, whenever one is due. */
final class Rounds {
    private final Herald herald;
    private final Duration between;
    private final Clock clock;
    private final Runnable round;
    private volatile boolean underWay;
    private volatile Instant next = Instant.MIN;

    Rounds(Herald herald, Duration between, Clock clock, Runnable round) {
        this.herald = herald;
        this.between = between;
        this.clock = clock;
        this.round = round;
    }

    void start() {
        herald.onServersChanged(() -> next = Instant.MIN);
        herald.everyTick(this::tick);
    }

    private void tick() {
        if (!underWay && !clock.instant().isBefore(next)) {
            next = clock.instant().plus(between);
            underWay = true;
            if (!herald.offer(this::run)) {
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
