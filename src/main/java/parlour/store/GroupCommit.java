package parlour.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.text.Trace;

/**
 * The one thread that writes. It takes whatever is queued into a single transaction, so that many moves share one flush
 * to disk and none waits for a timer.
 */
final class GroupCommit implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
    private static final int LARGEST_BATCH = 256;

    private final Engine engine;
    private final AtomicLong failedCommits = new AtomicLong();
    private final Queue<Work<?>> queue = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Thread owner;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(task -> owner = new Thread(task, "writer"));

    private final List<Runnable> afterCommit = new ArrayList<>();
    private boolean alone;

    private boolean logHasDeletedRows;
    private boolean retryIsSet;

    private static final class NeedsExclusiveLock extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    GroupCommit(Engine engine) {
        this.engine = engine;
        engine.start(thread);
    }

    /** Completes, on the writer's thread, when the work is on disk or certain not to be. */
    <T> CompletableFuture<T> submit(Function<Handle, T> statements) {
        Work<T> work = new Work<>(statements, new CompletableFuture<>());
        queue.add(work);
        try {
            thread.execute(this::commitQueued);
        } catch (RejectedExecutionException closed) {
            if (queue.remove(work)) {
                work.fail(new StorageException(closed, false, engine));
            }
        }
        return work.outcome();
    }

    boolean isCurrentThread() {
        return Thread.currentThread().equals(owner);
    }

    void afterCommit(Runnable action) {
        if (isCurrentThread()) {
            afterCommit.add(action);
        } else {
            action.run();
        }
    }

    /**
     * Empties the write-ahead log. A long read, such as a backup's, keeps the log in use, so this retries until it has
     * worked.
     */
    void emptyLog() {
        thread.execute(() -> {
            logHasDeletedRows = true;
            tryToEmptyLog();
        });
    }

    private void tryToEmptyLog() {
        logHasDeletedRows = logHasDeletedRows && !engine.emptyLog();
        if (logHasDeletedRows && !retryIsSet) {
            retryIsSet = true;
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, thread).execute(() -> {
                retryIsSet = false;
                tryToEmptyLog();
            });
        }
    }

    /** Within a piece of work, has it run again in a transaction that keeps all other processes from writing. */
    void requireExclusiveLock() {
        if (!alone) {
            throw new NeedsExclusiveLock();
        }
    }

    int queued() {
        return queue.size();
    }

    long failedCommits() {
        return failedCommits.get();
    }

    private void commitQueued() {
        List<Work<?>> batch = takeQueued();
        if (!batch.isEmpty()) {
            commit(batch, false);
        }
    }

    private List<Work<?>> takeQueued() {
        return Stream.<Work<?>>generate(queue::poll)
                .takeWhile(Objects::nonNull)
                .limit(LARGEST_BATCH)
                .toList();
    }

    private void commit(List<Work<?>> batch, boolean keepOthersOut) {
        alone = keepOthersOut;
        store(batch).forEach(Runnable::run);
    }

    /**
     * Commits a batch, and returns the actions that tell its callers. They run afterwards, so that a bug in one is not
     * taken for a failed commit.
     */
    private List<Runnable> store(List<Work<?>> batch) {
        try {
            List<Runnable> announcements = runAll(batch);
            engine.commit(() -> fail(takeQueued(), new RejectedExecutionException("The database is away")));
            return announcements;
        } catch (RuntimeException | Error failure) {
            engine.abandon();
            failedCommits.incrementAndGet();
            fail(batch, failure);
            return List.of();
        }
    }

    /**
     * Work hardly ever fails, so it is first run with no savepoints. If a piece does fail, all is rolled back, and the
     * other pieces are run in a new transaction with a savepoint each.
     */
    private List<Runnable> runAll(List<Work<?>> batch) {
        Handle sql = engine.begin(alone);

        List<Runnable> announcements = new ArrayList<>();
        for (Work<?> work : batch) {
            try {
                announcements.add(work.run(sql, afterCommit));
            } catch (RuntimeException failure) {
                undo(sql, "ROLLBACK", failure);
                Handle anew = engine.begin(alone);
                return batch.stream()
                        .map(other -> other.equals(work) ? afterFailing(work, failure) : runApart(other, anew))
                        .toList();
            }
        }
        return announcements;
    }

    private Runnable runApart(Work<?> work, Handle sql) {
        // The savepoints share a name: a rollback goes to the newest, and the commit releases them all.
        sql.execute("SAVEPOINT work");
        try {
            return work.run(sql, afterCommit);
        } catch (RuntimeException failure) {
            undo(sql, "ROLLBACK TO work", failure);
            return afterFailing(work, failure);
        }
    }

    private Runnable afterFailing(Work<?> work, RuntimeException failure) {
        if (failure instanceof NeedsExclusiveLock) {
            return () -> commit(List.of(work), true);
        }
        return () ->
                work.fail(failure instanceof JdbiException ? new StorageException(failure, false, engine) : failure);
    }

    /** Rolls back after a failure, or rethrows it if a full or failing disk has taken the whole transaction with it. */
    private static void undo(Handle sql, String rollback, RuntimeException failure) {
        try {
            sql.execute(rollback);
        } catch (JdbiException gone) {
            failure.addSuppressed(gone);
            throw failure;
        }
    }

    private void fail(List<Work<?>> batch, Throwable cause) {
        batch.forEach(work -> work.fail(new StorageException(cause, false, engine)));
    }

    /** Writes what is queued, then closes the engine. */
    @Override
    public void close() {
        engine.stopWaiting();
        CompletableFuture<Void> finished = CompletableFuture.runAsync(engine::close, thread);
        thread.shutdown();
        finished.join();
    }

    private record Work<T>(Function<Handle, T> statements, CompletableFuture<T> outcome) {
        /** Returns what to tell the caller once the transaction is committed. */
        Runnable run(Handle sql, List<Runnable> afterCommit) {
            afterCommit.clear();
            T result = statements.apply(sql);
            List<Runnable> actions = List.copyOf(afterCommit);
            return () -> {
                actions.forEach(Work::runLogged);
                outcome.complete(result);
            };
        }

        private static void runLogged(Runnable action) {
            try {
                action.run();
            } catch (RuntimeException bug) {
                LOG.error("Bug after a commit: {}", Trace.of(bug));
            }
        }

        void fail(RuntimeException failure) {
            outcome.completeExceptionally(failure);
        }
    }
}
