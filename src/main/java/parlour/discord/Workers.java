package parlour.discord;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** A bounded pool of threads behind a bounded queue. */
final class Workers {
    private final ThreadPoolExecutor pool;
    private final Pending pending;

    Workers(String name, int threads, int queue, Pending pending) {
        this.pool = new ThreadPoolExecutor(
                threads, threads, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(queue), daemons(name));
        this.pending = pending;
        pool.allowCoreThreadTimeOut(true);
    }

    static ThreadFactory daemons(String name) {
        return BasicThreadFactory.builder()
                .namingPattern(name + "-%d")
                .daemon(true)
                .build();
    }

    /** Returns whether the task was taken: it is not when the queue is full, or after {@link #stop}. */
    boolean offer(Runnable task) {
        pending.begin();
        try {
            pool.execute(() -> {
                try {
                    task.run();
                } finally {
                    pending.end();
                }
            });
            return true;
        } catch (RejectedExecutionException full) {
            pending.end();
            return false;
        }
    }

    /** Takes no more tasks. Those already taken still run. */
    void stop() {
        pool.shutdown();
    }
}
