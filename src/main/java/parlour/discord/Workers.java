package parlour.discord;

import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** A bounded pool of threads behind a bounded queue. */
final class Workers {
    private final Pool pool;
    private final Pending pending;
    private final String name;

    Workers(String name, int threads, int queue, Pending pending) {
        this.pool = new Pool(name, threads, queue);
        this.pending = pending;
        this.name = name;
    }

    /** One thread, for tasks that are mostly cancelled. It ends when it has nothing to do. */
    static ScheduledExecutorService timer(String name) {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, daemons(name));
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(1, TimeUnit.MINUTES);
        timer.allowCoreThreadTimeOut(true);
        return timer;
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

    String name() {
        return name;
    }

    Duration lag() {
        return pool.lag();
    }

    boolean hasRoom() {
        return pool.getQueue().remainingCapacity() > 0;
    }

    int waiting() {
        return pool.getQueue().size();
    }

    /** Takes no more tasks. Those already taken still run. */
    void stop() {
        pool.shutdown();
    }
}
