package parlour.store.postgres;

import com.zaxxer.hikari.HikariDataSource;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.Causes;
import parlour.store.Cluster;
import parlour.store.Engine;
import parlour.store.Shards;
import parlour.store.UnusableDatabaseException;

/**
 * A PostgreSQL database, which several processes can share. Each has one writer, as on SQLite, and writes only to its
 * own servers' rows, so their transactions never meet. The few writes that reach further keep all others out.
 */
final class PostgresEngine implements Engine {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresEngine.class);
    private static final int READERS = 4;

    private final OwnerSession session;
    private final HikariDataSource readers;
    private final Jdbi pool;
    private final PostgresCluster cluster;
    private final Set<List<Object>> notified = new HashSet<>();
    private final AtomicLong lostConnections = new AtomicLong();

    /** The number of the newest transaction. Each stores its own, which shows afterwards whether it was committed. */
    private long batch;

    private PostgresEngine(OwnerSession session, HikariDataSource readers, Shards shards) {
        this.session = session;
        this.readers = readers;
        this.pool = Jdbi.create(readers).setSqlParser(PARSER);
        this.cluster = new PostgresCluster(shards, session, pool);
    }

    static PostgresEngine open(PostgresAddress address, Shards shards) throws UnusableDatabaseException {
        OwnerSession session = new OwnerSession(address, shards);
        try {
            session.standBy();
        } catch (JdbiException failure) {
            throw PostgresFailures.unusable(address, failure);
        }
        HikariDataSource readers = new HikariDataSource();
        readers.setDataSource(Connections.to(address));
        readers.setPoolName("readers");
        readers.setMaximumPoolSize(READERS);
        readers.setInitializationFailTimeout(-1);
        // Short enough that a member is told of an outage within Discord's 3 seconds.
        readers.setConnectionTimeout(1_500);
        readers.setValidationTimeout(500);
        return new PostgresEngine(session, readers, shards);
    }

    @Override
    public void start(Executor writer) {
        cluster.start(writer);
    }

    @Override
    public <T> T read(Function<Handle, T> queries) {
        try (Handle sql = pool.open()) {
            return queries.apply(sql);
        } catch (JdbiException failure) {
            if (PostgresFailures.isOutOfReach(failure)) {
                lostConnections.incrementAndGet(); // Nobody can move without a read, even if the writer is well.
            }
            throw failure;
        }
    }

    /**
     * Sends three statements in one round trip. The last violates a NOT NULL constraint if this process may no longer
     * write.
     */
    @Override
    public Handle begin(boolean alone) {
        Handle sql = session.asOwner();
        notified.clear();
        try {
            sql.execute(
                    "BEGIN; %s; UPDATE shard SET batch = CASE WHEN %s THEN ? END WHERE id = ?"
                            .formatted(session.locks().forWriting(alone), session.mayWrite()),
                    ++batch,
                    firstShard());
        } catch (JdbiException failure) {
            if (PostgresFailures.isMissingValue(failure)) {
                session.giveUp();
                throw new RejectedExecutionException("This process may no longer write", failure);
            }
            throw failure;
        }
        return sql;
    }

    private int firstShard() {
        return cluster.shards().ids().first();
    }

    @Override
    public void commit(Runnable whileUnsure) {
        Handle sql = session.asOwner();
        try {
            sql.execute("COMMIT");
        } catch (JdbiException failure) {
            LOG.warn("A commit was not answered, so its outcome is being looked up: {}", Causes.describe(failure));
            // This counts as an outage even if the commit went through, since the look-up can block moves for minutes.
            lostConnections.incrementAndGet();
            if (!wasCommitted(whileUnsure)) {
                throw failure;
            }
        }
    }

    /**
     * Reconnects until it learns whether the last commit was stored. If that can never be known, the shards are given
     * up, so that no member is told what may be untrue.
     */
    private boolean wasCommitted(Runnable whileUnsure) {
        while (true) {
            session.disconnect();
            try {
                return session.asOwner()
                                .select("SELECT batch FROM shard WHERE id = ?", firstShard())
                                .mapTo(Long.class)
                                .one()
                        == batch;
            } catch (JdbiException stillAway) {
                whileUnsure.run();
                LockSupport.parkNanos(PostgresCluster.PAUSE.toNanos());
                if (cluster.isStopping()) {
                    session.giveUp();
                }
            }
        }
    }

    /** Closes the connection, which rolls back. The next one finds the server as it is by then, perhaps mended. */
    @Override
    public void abandon() {
        session.disconnect();
    }

    @Override
    public void notify(int shard, String topic, long key) {
        if (notified.add(List.of(shard, topic, key))) {
            session.asOwner().execute("INSERT INTO notice (shard, topic, key) VALUES (?, ?, ?)", shard, topic, key);
        }
    }

    /** Does nothing, since {@link #begin} has already written the transaction's number. */
    @Override
    public void tryWriting(Handle sql) {}

    @Override
    public Map<String, Long> sizes() {
        return Map.of(
                "main",
                read(sql -> sql.select("SELECT pg_database_size(current_database())")
                        .mapTo(Long.class)
                        .one()));
    }

    @Override
    public long lostConnections() {
        return lostConnections.get() + cluster.lostConnections();
    }

    @Override
    public boolean isOutage(Throwable failure) {
        return PostgresFailures.isOutage(failure);
    }

    @Override
    public Cluster cluster() {
        return cluster;
    }

    @Override
    public void stopWaiting() {
        cluster.stop();
    }

    @Override
    public void close() {
        session.close();
        readers.close();
    }
}
