package parlour.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.postgresql.ds.PGSimpleDataSource;
import parlour.store.internal.DatabaseAddress;
import parlour.store.internal.PostgresAddress;
import parlour.store.internal.Shards;

/** Finds out whether a start would accept a database, and changes nothing in it. The bot may be running. */
public final class Checkup {
    private static final int ROWS_AT_ONCE = 1_000;

    private Checkup() {}

    /** Gives a line on the state of a database that is fit for use. */
    public static String of(Path file) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            return "The database " + file + (Files.notExists(file) ? absent(file) : present(file));
        } catch (IOException | JdbiException failure) {
            throw Sqlite.unusable(file, failure);
        }
    }

    /** The same for either kind, and for a process that would serve these shards. */
    public static String of(DatabaseAddress address, Shards shards) throws UnusableDatabaseException {
        if (!(address instanceof PostgresAddress server)) {
            return of(((DatabaseAddress.File) address).path());
        }
        try (Handle sql = Jdbi.open(Postgres.source(server))) {
            int version = Postgres.versionOf(server, sql);
            ShardLocks locks = new ShardLocks(sql, shards);
            locks.checkTotal(server);
            return "The database " + server
                    + (version == 0 ? " is empty. The next start will make its tables." : " can be used.")
                    + (version > 0 && version < Schema.LATEST ? " The next owner will migrate it." : "")
                    + (locks.areFree() ? "" : " These shards have an owner, so this process would be a standby.");
        } catch (JdbiException failure) {
            throw Postgres.unusable(server, failure);
        }
    }

    /** As {@link #read(Path, Function)}, for either kind. */
    public static <T> Optional<T> read(DatabaseAddress address, Function<Handle, T> queries)
            throws UnusableDatabaseException {
        if (!(address instanceof PostgresAddress server)) {
            return read(((DatabaseAddress.File) address).path(), queries);
        }
        // The driver would take a whole table into memory, unless it has both a fetch size and a transaction.
        PGSimpleDataSource source = Postgres.patientSource(server);
        source.setDefaultRowFetchSize(ROWS_AT_ONCE);
        try (Handle sql = Jdbi.open(source)) {
            return Postgres.versionOf(server, sql) == 0
                    ? Optional.empty()
                    : Optional.of(sql.inTransaction(TransactionIsolationLevel.REPEATABLE_READ, queries::apply));
        } catch (JdbiException failure) {
            throw Postgres.unusable(server, failure);
        }
    }

    /** Runs queries on a database in whichever format it has. Empty if it has no tables yet. */
    public static <T> Optional<T> read(Path file, Function<Handle, T> queries) throws UnusableDatabaseException {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try (Handle sql = Jdbi.create(Sqlite.source(file))
                .setStatementBuilderFactory(connection -> new PreparedStatements())
                .open()) {
            return Schema.versionOf(file, sql) == 0 ? Optional.empty() : Optional.of(queries.apply(sql));
        } catch (JdbiException failure) {
            throw Sqlite.unusable(file, failure);
        }
    }

    private static String absent(Path file) throws IOException {
        Path folder = file.toAbsolutePath();
        while (Files.notExists(folder)) {
            folder = requireNonNull(folder.getParent());
        }
        Files.delete(Files.createTempFile(folder, "parlour", ".check"));
        return " does not exist yet, and can be created.";
    }

    private static String present(Path file) throws IOException, UnusableDatabaseException {
        Sqlite.checkHeader(file);
        try (Handle sql = Jdbi.open(Sqlite.source(file))) {
            int version = Schema.versionOf(file, sql);
            if (!Sqlite.isSound(sql)) {
                throw new UnusableDatabaseException(file, "is damaged. Restore a backup, as docs/hosting.md shows.");
            }
            if (ProcessLock.isTaken(file)) {
                return " is sound, and a running Parlour is using it.";
            }
            Schema.checkRoom(file, version);
            sql.useTransaction(trial -> {
                Schema.tryWriting(trial);
                trial.rollback();
            });
            return version == Schema.LATEST
                    ? " is sound, and can be written."
                    : " is sound. The next start will migrate it.";
        }
    }
}
