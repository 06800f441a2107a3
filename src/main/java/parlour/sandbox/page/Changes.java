package parlour.sandbox.page;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Counts changes to what the page shows, so that a browser can wait for the next. */
final class Changes {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private long count;

    synchronized void note() {
        count++;
        notifyAll();
    }

    /** The count, once it is another than the one that the browser has seen, or after a while. */
    synchronized long after(long seen) {
        long end = System.nanoTime() + LONGEST_WAIT.toNanos();
        try {
            for (long left = LONGEST_WAIT.toNanos(); count == seen && left > 0; left = end - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
        return count;
    }
}
