package parlour.discord;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A fixed number of threads, which end when idle. It knows how long its tasks have to wait. */
final class Pool extends ThreadPoolExecutor {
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
        super.execute(new Queued(task, System.nanoTime()));
    }

    /** How long the task that is next has been waiting. */
    Duration lag() {
        return getQueue().peek() instanceof Queued next
                ? Duration.ofNanos(System.nanoTime() - next.since())
                : Duration.ZERO;
    }
}
