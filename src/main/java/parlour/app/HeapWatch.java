package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;
import parlour.text.Trace;

/**
 * Ends the process when memory runs out, as {@code -XX:+ExitOnOutOfMemoryError} does, which a jar cannot set.
 *
 * <p>The error is of little use for this, since libraries and futures swallow it. But the JVM clears every soft
 * reference before it throws one, so a soft reference serves as a canary. Halting is safe: a move is on disk before it
 * is shown.
 */
final class HeapWatch {
    /** The status that the JVM's own flag gives. */
    private static final int OUT_OF_MEMORY = 3;

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /**
     * HotSpot also clears a soft reference for its age, after a second for each free megabyte. It counts the age from
     * the collection before the last use, so after a long gap between collections a cleared canary proves nothing.
     * After one of less than these 5 seconds, it does.
     */
    private static final int LONG_GAP_POLLS = 100;

    // What the exit needs is made beforehand, since a full heap has no room even to look up a class.
    private final Runtime runtime = Runtime.getRuntime();
    private final PrintStream err = System.err;
    private final byte[] lastWords =
            "Parlour ran out of memory, and exits so that it can be restarted. Its heap has %d MB. Raise -Xmx.%n"
                    .formatted(runtime.maxMemory() >> 20)
                    .getBytes(UTF_8);
    private final Class<?> fatal = OutOfMemoryError.class;
    private final GarbageCollectorMXBean[] collectors =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(GarbageCollectorMXBean[]::new);

    private HeapWatch() {}

    static void start() {
        HeapWatch watch = new HeapWatch();
        Thread.setDefaultUncaughtExceptionHandler(watch::threadDied);
        Thread thread = new Thread(watch::poll, "heap-watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** Allocates nothing while the canary lives. */
    private void poll() {
        SoftReference<Object> canary = new SoftReference<>(new Object());
        long seen = 0;
        long quietPolls = 0;
        while (true) {
            long count = collections();
            if (canary.get() == null) {
                if (quietPolls < LONG_GAP_POLLS) {
                    exit();
                }
                canary = new SoftReference<>(new Object());
            }
            quietPolls = count == seen ? quietPolls + 1 : 0;
            seen = count;
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    private long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    private void threadDied(Thread thread, Throwable failure) {
        if (fatal.isInstance(failure)) {
            exit();
        }
        LoggerFactory.getLogger(HeapWatch.class).error("Bug that ended {}: {}", thread.getName(), Trace.of(failure));
    }

    /** Runs no shutdown hook, which would need memory and could wait for a thread that has died. */
    private synchronized void exit() {
        try {
            err.write(lastWords, 0, lastWords.length);
        } finally {
            runtime.halt(OUT_OF_MEMORY);
        }
    }
}
