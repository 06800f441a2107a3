package parlour.discord.background;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import parlour.discord.work.WorkerPool;

/** Runs a job whenever it is due, and never twice at once. */
final class RecurringJob {
    private final WorkerPool pool;
    private final Duration between;
    private final Clock clock;
    private final Runnable job;
    private volatile boolean underWay;
    private volatile Instant next = Instant.MIN;

    RecurringJob(WorkerPool pool, Duration between, Clock clock, Runnable job) {
        this.pool = pool;
        this.between = between;
        this.clock = clock;
        this.job = job;
    }

    void makeDue() {
        next = Instant.MIN;
    }

    void startIfDue() {
        if (!underWay && !clock.instant().isBefore(next)) {
            next = clock.instant().plus(between);
            underWay = true;
            if (!pool.offer(this::run)) {
                underWay = false;
            }
        }
    }

    private void run() {
        try {
            job.run();
        } finally {
            underWay = false;
        }
    }
}
