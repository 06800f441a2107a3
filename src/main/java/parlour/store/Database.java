package parlour.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Parlour's SQLite database. Safe for any thread; reads never wait for writes. */
public final class Database implements AutoCloseable {
    private static final int READERS = 4;

    private final Path path;
    private final DatabaseFile file;
    private final GroupCommit writer;
    private final Semaphore readerPlaces = new Semaphore(READERS);
    private final Queue<Handle> idleReaders = new ConcurrentLinkedQueue<>();

    private Database(Path path, DatabaseFile file) {
        this.path = path;
        this.file = file;
        this.writer = new GroupCommit(file);
    }

    /** Opens the database for this process alone, creating and migrating it as needed. */
    public static Database open(Path path) throws UnusableDatabaseException {
        return new Database(path, DatabaseFile.open(path));
    }

    /**
     * Runs queries that see only what is committed.
     *
     * @throws StorageException if the database cannot be read
     */
    public <T> T read(Function<Handle, T> queries) {
        readerPlaces.acquireUninterruptibly();
        Handle sql = idleReaders.poll();
        try {
            if (sql == null) {
                sql = file.connect();
            }
            return queries.apply(sql);
        } catch (JdbiException failure) {
            throw new StorageException(failure, true);
        } finally {
            if (sql != null) {
                idleReaders.add(sql);
            }
            readerPlaces.release();
        }
    }

    /**
     * Runs statements all or nothing, while no other write runs, and returns once they are on disk.
     *
     * @throws StorageException if they could not be stored
     * @throws IllegalStateException on the writer's own thread, which would wait for itself
     */
    public <T> T write(Function<Handle, T> statements) {
        if (writer.isCurrentThread()) {
            throw new IllegalStateException("The writer cannot wait for a write. Use the handle that it was given.");
        }
        try {
            return writeLater(statements).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** As {@link #write}, without waiting. What is chained to the result runs on the writer, and must not block. */
    public <T> CompletableFuture<T> writeLater(Function<Handle, T> statements) {
        return writer.submit(statements);
    }

    /**
     * Within a write, runs the action once that is on disk, and never if it fails. It must not block. Anywhere else all
     * that can be seen is committed, so it runs at once.
     */
    public void afterCommit(Runnable action) {
        writer.afterCommit(action);
    }

    /** Queues a checkpoint that truncates the WAL, where deleted rows linger. A long read can prevent it. */
    public void emptyLog() {
        writer.emptyLog();
    }

    /** Whether a trial write is committed within this time. */
    public boolean takesWrites(Duration patience) {
        return writeLater(sql -> {
                    Schema.tryWriting(sql);
                    return true;
                })
                .exceptionally(failure -> false)
                .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    public int queuedWrites() {
        return writer.queued();
    }

    /** The bytes in the {@code main} file, and in its write-ahead log, the {@code wal}. */
    public Map<String, Long> sizes() {
        return Map.of("main", path.toFile().length(), "wal", new File(path + "-wal").length());
    }

    /** Rises whenever the database as a whole refuses a write, by being locked, read-only or full. */
    public long outages() {
        return writer.failedCommits();
    }

    @Override
    public void close() {
        writer.close();
        readerPlaces.acquireUninterruptibly(READERS);
        idleReaders.forEach(Handle::close);
        readerPlaces.release(READERS);
        try {
            file.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
