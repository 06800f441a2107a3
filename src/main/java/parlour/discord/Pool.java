package parlour.discord;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A fixed number of threads, which end when idle. It knows how long a task has to wait. */
final class Pool extends ThreadPoolExecutor {
    private static final int TASKS_AVERAGED = 32;

    private final AtomicLong nanosATask = new AtomicLong();

    private volatile long lastEnd = System.nanoTime();

    private record Queued(Runnable task, long since) implements Runnable {
        @Override
        public void run() {
            task.run();
        }
    }

    Pool(String name, int threads, int queue) {
        super(threads, threads, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(queue), Workers.daemons(name));
        allowCoreThreadTimeOut(true);
    }

    @Override
    public void execute(Runnable task) {
        super.execute(new Queued(() -> runTimed(task), System.nanoTime()));
    }

    private void runTimed(Runnable task) {
        long start = System.nanoTime();
        task.run();
        lastEnd = System.nanoTime();
        nanosATask.accumulateAndGet(lastEnd - start, (mean, last) -> mean + (last - mean) / TASKS_AVERAGED);
    }

    /** The wait of a task that came now, at the recent pace, or how long the queue has stood still. */
    Duration lag() {
        long stalled =
                getQueue().peek() instanceof Queued next ? System.nanoTime() - Math.max(next.since(), lastEnd) : 0;
        return Duration.ofNanos(Math.max(stalled, getQueue().size() * nanosATask.get() / getMaximumPoolSize()));
    }
}
