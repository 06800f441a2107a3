package parlour.store.postgres;

import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.postgresql.ds.PGSimpleDataSource;
import parlour.store.Schema;
import parlour.store.Shards;
import parlour.store.UnusableDatabaseException;

/** Finds out whether a start would accept a PostgreSQL database, and changes nothing in it. */
final class PostgresCheckup {
    private static final int ROWS_AT_ONCE = 1_000;

    private PostgresCheckup() {}

    static String of(PostgresAddress server, Shards shards) throws UnusableDatabaseException {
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

    static <T> Optional<T> read(PostgresAddress server, Function<Handle, T> queries) throws UnusableDatabaseException {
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
}
