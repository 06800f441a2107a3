package parlour.store.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.Causes;
import parlour.store.Cluster;
import parlour.store.Engine;
import parlour.store.Shortcut;
import parlour.store.UnusableDatabaseException;

/** An SQLite file that this process has claimed for itself and brought up to date. */
final class SqliteEngine implements Engine {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteEngine.class);
    private static final int READERS = 4;

    private final Path file;
    private final Closeable lock;
    private final Jdbi jdbi;
    private final Semaphore readerPlaces = new Semaphore(READERS);
    private final Queue<Handle> idleReaders = new ConcurrentLinkedQueue<>();
    private @Nullable Handle writer;

    private SqliteEngine(Path file, Closeable lock, Jdbi jdbi) {
        this.file = file;
        this.lock = lock;
        this.jdbi = jdbi;
    }

    /** Creates the file if there is none. A file that is refused is left as it was. */
    static SqliteEngine open(Path file) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            if (Files.exists(file)) {
                Sqlite.checkHeader(file);
            } else {
                OwnCopy.refuseIfOrphaned(file);
            }
            ProcessLock lock = ProcessLock.on(file);
            try {
                return new SqliteEngine(file, lock, prepare(file));
            } catch (IOException | UnusableDatabaseException | RuntimeException failure) {
                lock.close();
                // A first start that got nowhere must not leave a file that the next would take for a ruined one.
                if (Files.size(file) == 0) {
                    Files.delete(file);
                }
                throw failure;
            }
        } catch (IOException | JdbiException failure) {
            throw Sqlite.unusable(file, failure);
        }
    }

    /** Opens a partial copy, which must have the latest format. Its maker keeps its lock. */
    static SqliteEngine on(PartialCopy copy) {
        Jdbi jdbi = Jdbi.create(Sqlite.source(copy.file()));
        jdbi.useHandle(sql ->
                sql.select("PRAGMA journal_mode = WAL").mapTo(String.class).one());
        return new SqliteEngine(copy.file(), () -> {}, jdbi);
    }

    private static Jdbi prepare(Path file) throws IOException, UnusableDatabaseException {
        PartialCopy.removeStale(Snapshots.folderOf(file));
        Jdbi jdbi = Jdbi.create(Sqlite.source(file))
                .setSqlParser(PARSER)
                .setStatementBuilderFactory(connection -> new PreparedStatements());
        try (Handle sql = jdbi.open()) {
            SqliteSchema.versionOf(file, sql); // A file that is refused keeps its mode.
            CopiedMark.refuse(file, sql);
            DatabaseFiles.of(file).makePrivate();
            SqliteSchema.upgrade(file, sql);
            sql.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
            SqliteSchema.tryWriting(sql);
        }
        return jdbi;
    }

    @Override
    public <T> T read(Function<Handle, T> queries) {
        readerPlaces.acquireUninterruptibly();
        Handle sql = idleReaders.poll();
        try {
            if (sql == null) {
                sql = jdbi.open();
            }
            return queries.apply(sql);
        } finally {
            if (sql != null) {
                idleReaders.add(sql);
            }
            readerPlaces.release();
        }
    }

    @Override
    public Handle begin(boolean alone) {
        if (writer == null) {
            writer = jdbi.open();
            Shortcut.addTo(writer, false, Shortcut.Watcher.NONE);
            // Room for the pages of ten thousand running games.
            writer.execute("PRAGMA cache_size = -16000");
        }
        writer.execute("BEGIN IMMEDIATE");
        return writer;
    }

    @Override
    public void commit(Runnable whileUnsure) {
        requireNonNull(writer).execute("COMMIT");
    }

    /** Closes the connection, which rolls back. The next one finds the file as it is by then, perhaps mended. */
    @Override
    public void abandon() {
        Handle closing = writer;
        writer = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (JdbiException failure) {
            LOG.warn("Could not close the database connection: {}", Causes.describe(failure));
        }
    }

    @Override
    public void tryWriting(Handle sql) {
        SqliteSchema.tryWriting(sql);
    }

    @Override
    public boolean emptyLog() {
        try (Handle sql = jdbi.open()) {
            sql.select("PRAGMA busy_timeout = 50").mapTo(Integer.class).one();
            return sql.select("PRAGMA wal_checkpoint(TRUNCATE)")
                            .mapTo(Integer.class)
                            .one()
                    == 0;
        } catch (JdbiException failure) {
            LOG.debug("Could not empty the write-ahead log: {}", failure.getMessage());
            return false;
        }
    }

    @Override
    public Map<String, Long> sizes() {
        return Map.of("main", file.toFile().length(), "wal", new File(file + "-wal").length());
    }

    @Override
    public boolean isOutage(Throwable failure) {
        return Sqlite.isOutage(failure);
    }

    @Override
    public Cluster cluster() {
        return Cluster.ALONE;
    }

    @Override
    public void close() {
        abandon();
        readerPlaces.acquireUninterruptibly(READERS);
        idleReaders.forEach(Handle::close);
        readerPlaces.release(READERS);
        try {
            lock.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
