package parlour.store.postgres;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.RejectedExecutionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.SqlLogger;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.Causes;
import parlour.store.Engine;
import parlour.store.Schema;
import parlour.store.Shards;
import parlour.store.Shortcut;
import parlour.store.UnusableDatabaseException;

/**
 * The one connection on which a process both holds its shards' locks and writes. So a process that has lost a lock
 * cannot commit, whatever it believes. The table {@code shard} says who owned each last, by which a process that
 * reconnects knows that nobody came in between. It is for the writer's thread.
 */
final class OwnerSession {
    private static final Logger LOG = LoggerFactory.getLogger(OwnerSession.class);

    /** After this much silence the server ends the session. It is longer than the {@link Lease}. */
    static final Duration SILENCE = Lease.LENGTH.plusSeconds(2);

    /** How long a standby waits for an owner to reconnect, if that owner vanished without handing its shards over. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** The only format whose processes do not notice a migration, and would go on writing after one. */
    private static final int FORMAT_7 = 7;

    private final String self = "parlour " + UUID.randomUUID();
    private final PostgresAddress address;
    private final Shards shards;
    private final Jdbi jdbi;
    private @Nullable Handle connection;
    private @Nullable ShardLocks locks;

    /** The process id of the PostgreSQL backend that holds the locks. */
    private int backend;

    private Lease.@Nullable Moment freeSince;
    private boolean waitsForOldRelease;

    /** Null until the shards have been taken. */
    private volatile @Nullable Lease lease;

    OwnerSession(PostgresAddress address, Shards shards) throws UnusableDatabaseException {
        this.address = address;
        this.shards = shards;
        PGSimpleDataSource source = Connections.to(address);
        source.setApplicationName(self);
        this.jdbi = Jdbi.create(source).setSqlParser(Engine.PARSER).setSqlLogger(new Renewal());
    }

    /**
     * Renews the lease at every answered statement, which shows that the session, and so its locks, are still there.
     */
    private final class Renewal implements SqlLogger {
        private Runnable renewal = () -> {};

        @Override
        public void logBeforeExecution(StatementContext statement) {
            renewal = renewalFromNow();
        }

        @Override
        public void logAfterExecution(StatementContext statement) {
            renewal.run();
        }
    }

    /** What to run when a statement that is sent now has been answered. */
    private Runnable renewalFromNow() {
        Lease.Moment sent = Lease.Moment.now();
        return () -> {
            if (connection != null) {
                renew(sent);
            }
        };
    }

    private void renew(Lease.Moment asked) {
        Lease current = lease;
        if (current != null) {
            current.renew(asked);
        }
    }

    /** Whether the shards were ever taken. Any thread may ask. */
    boolean hasTaken() {
        return lease != null;
    }

    /** Whether the lease on the shards still holds. Any thread may ask. */
    boolean isOwner() {
        Lease current = lease;
        return current != null && current.holds();
    }

    /** Ends the lease for good. Any thread may call this. */
    void giveUp() {
        Optional.ofNullable(lease).ifPresent(Lease::end);
    }

    /** Connects as a standby, unless already connected. An empty database is given its tables. */
    Handle standBy() throws UnusableDatabaseException {
        if (connection == null) {
            Handle sql = open();
            try {
                join(sql);
                if (Postgres.versionOf(address, sql) == 0) {
                    migrate(sql);
                }
                setLimits(sql); // Without them, a standby whose machine has gone counts as running for hours.
            } catch (UnusableDatabaseException | RuntimeException failure) {
                closeQuietly(sql);
                throw failure;
            }
            connection = sql;
            freeSince = null;
        }
        return connection;
    }

    private Handle open() throws UnusableDatabaseException {
        Poolers.refuse(address);
        Handle sql = jdbi.open();
        Shortcut.addTo(sql, true, this::renewalFromNow);
        return sql;
    }

    private void join(Handle sql) throws UnusableDatabaseException {
        backend = Poolers.backendOf(sql);
        locks = ShardLocks.on(sql, shards);
        locks.join(address);
    }

    ShardLocks locks() {
        return requireNonNull(locks);
    }

    /**
     * An SQL condition that holds while this process may write: its statements reach the backend that has its locks,
     * and no newer release has migrated the database.
     */
    String mayWrite() {
        return "pg_backend_pid() = %d AND NOT EXISTS (SELECT FROM parlour_migration WHERE version::int > %d)"
                .formatted(backend, Schema.LATEST);
    }

    /** Tries to take the shards, and returns whether it did. An older format is migrated only once they are taken. */
    boolean tryToTake() throws UnusableDatabaseException {
        Handle sql = standBy();
        if (!locks().areFree() || mustWaitForOldRelease(sql)) {
            freeSince = null;
            return false;
        }
        freeSince = freeSince == null ? Lease.Moment.now() : freeSince;
        if ((!owners(sql).isEmpty() && freeSince.age().compareTo(GRACE) < 0) || !locks().take()) {
            return false;
        }
        if (Postgres.versionOf(address, sql) < Schema.LATEST) {
            migrate(sql);
        }
        Lease fresh = new Lease(Lease.Moment::now);
        setLimits(sql);
        for (int shard : shards.ids()) {
            sql.execute(
                    "INSERT INTO shard (id, owner) VALUES (?, ?)"
                            + " ON CONFLICT (id) DO UPDATE SET owner = excluded.owner, batch = 0",
                    shard,
                    self);
        }
        lease = fresh;
        return true;
    }

    private boolean mustWaitForOldRelease(Handle sql) {
        boolean wasWaiting = waitsForOldRelease;
        waitsForOldRelease = Schema.formatOf(sql) == FORMAT_7 && locks().hasAnOwnerOfFormat7();
        if (waitsForOldRelease && !wasWaiting) {
            LOG.info("An older release still owns a shard. Stop all of its processes, so that this one can upgrade");
        }
        return waitsForOldRelease;
    }

    /**
     * Migrates on other connections. This one's idle timeout is lifted, so that it keeps its locks however long that
     * takes.
     */
    private void migrate(Handle sql) throws UnusableDatabaseException {
        sql.execute("SET idle_session_timeout = 0");
        Postgres.upgrade(address, LOG::info);
    }

    /** The connection, made anew if it was lost. Throws if it cannot be, or the shards are not this process's. */
    Handle asOwner() {
        if (isOwner() && connection == null) {
            reconnect();
        }
        if (!isOwner() || connection == null) {
            throw new RejectedExecutionException("This process does not own its shards");
        }
        return connection;
    }

    private void reconnect() {
        Lease.Moment asked = Lease.Moment.now();
        Handle sql;
        try {
            sql = open();
        } catch (UnusableDatabaseException pooled) {
            giveUp();
            return;
        } catch (JdbiException failure) {
            if (PostgresFailures.isDown(failure)) {
                Optional.ofNullable(lease).ifPresent(current -> current.renewByRefusal(asked));
            }
            throw failure;
        }
        try {
            if (regain(sql)) {
                connection = sql;
                renew(asked);
            } else {
                giveUp();
            }
        } catch (UnusableDatabaseException otherTotal) {
            giveUp();
        } finally {
            if (connection == null) {
                closeQuietly(sql);
            }
        }
    }

    /**
     * Takes the shards back on a new connection, unless another process has owned them since. It first ends the old
     * connection, which the server may not know is broken, and so settles that one's last commit.
     */
    private boolean regain(Handle sql) throws UnusableDatabaseException {
        sql.select(
                        "SELECT pg_terminate_backend(pid, 2000)"
                                + " FROM pg_stat_activity WHERE application_name = ? AND pid <> pg_backend_pid()",
                        self)
                .mapTo(Boolean.class)
                .list();
        setLimits(sql);
        join(sql);
        return locks().take()
                && owners(sql).equals(Collections.nCopies(shards.ids().size(), self));
    }

    private List<String> owners(Handle sql) {
        return sql.select("SELECT owner FROM shard WHERE id IN (" + shards + ")")
                .mapTo(String.class)
                .list();
    }

    /**
     * Sets the session's timeouts, isolation and durability. A wait for another process's lock ends in time for the
     * member to be told.
     */
    private static void setLimits(Handle sql) {
        sql.execute("""
                SET idle_session_timeout = %1$d; SET idle_in_transaction_session_timeout = %1$d;
                SET lock_timeout = 2000;
                SET default_transaction_isolation = 'read committed'
                """.formatted(SILENCE.toMillis()));
        // Commits must be durable even if the host turned that off. A setting that waits for replicas is kept.
        sql.select("SELECT set_config(name, 'on', FALSE)"
                        + " FROM pg_settings WHERE name = 'synchronous_commit' AND setting = 'off'")
                .mapTo(String.class)
                .list();
    }

    /** Closes the connection, and returns whether there was one. */
    boolean disconnect() {
        Handle closing = connection;
        connection = null;
        if (closing != null) {
            closeQuietly(closing);
        }
        return closing != null;
    }

    /** Deletes this process's rows in {@code shard}, so that a standby need not wait, and frees the locks. */
    void close() {
        try {
            if (connection != null && hasTaken()) {
                connection.execute("DELETE FROM shard WHERE owner = ?", self);
            }
        } catch (JdbiException broken) {
            LOG.debug("Could not hand the shards over: {}", Causes.describe(broken));
        }
        giveUp();
        disconnect();
    }

    private static void closeQuietly(Handle sql) {
        try {
            sql.close();
        } catch (JdbiException broken) {
            LOG.debug("Closed a broken connection: {}", Causes.describe(broken));
        }
    }
}
