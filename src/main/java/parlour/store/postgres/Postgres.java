package parlour.store.postgres;

import java.io.IOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.util.PSQLException;
import parlour.store.Causes;
import parlour.store.Schema;
import parlour.store.UnusableDatabaseException;

/** How Parlour connects to PostgreSQL, brings its tables up to date, and words what can go wrong. */
public final class Postgres {
    private static final int OLDEST_VERSION = 15;

    /** The classes of SQLSTATE that are about the server or the way to it, and not about a statement. */
    private static final Pattern OUTAGE = Pattern.compile("(08|28|3D|40|53|55|57|58|XX)...|25006|25P03");

    /** Those of them that say a connection broke, or could not be made. */
    private static final Pattern OUT_OF_REACH = Pattern.compile("(08|28)...|53300|57P0.");

    private Postgres() {}

    /** For a migration or a copy, where one statement can take any time. */
    public static PGSimpleDataSource patientSource(PostgresAddress address) throws UnusableDatabaseException {
        PGSimpleDataSource source = source(address);
        source.setSocketTimeout(0);
        return source;
    }

    static PGSimpleDataSource source(PostgresAddress address) throws UnusableDatabaseException {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(address.jdbcUrl());
        source.setApplicationName("parlour");
        source.setConnectTimeout(2);
        // By then the shards are lost, and a thread that waited on would hold up a stop, or the next start.
        source.setSocketTimeout((int) OwnerSession.SILENCE.toSeconds());
        source.setTcpKeepAlive(true);
        source.setReWriteBatchedInserts(true);
        for (Map.Entry<String, String> property : address.properties().entrySet()) {
            PGProperty known = PGProperty.forName(property.getKey());
            if (known != null) {
                source.setProperty(known, property.getValue());
            } else if (!property.getKey().matches("[a-z]+(_[a-z]+)+")) {
                // Those with underscores are libpq's, which hosting services add to the addresses that they give out.
                throw new UnusableDatabaseException(
                        address, "has an option after its ? that the driver does not know. Mend it, or leave it out.");
            }
        }
        // The details of an error quote the row, which can hold a member's id or a secret code.
        source.setLogServerErrorDetail(false);
        return source;
    }

    /** The tables in the schema that is in use. */
    static List<String> tables(Handle sql) {
        return sql.select("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
                .mapTo(String.class)
                .list();
    }

    /** 0 for an empty database. Throws if this release cannot use it. */
    public static int versionOf(PostgresAddress address, Handle sql) throws UnusableDatabaseException {
        int server = Integer.parseInt(setting(sql, "server_version_num")) / 10_000;
        if (server < OLDEST_VERSION) {
            throw new UnusableDatabaseException(
                    address, "is on PostgreSQL " + server + ". Parlour needs " + OLDEST_VERSION + " or later.");
        }
        if (!setting(sql, "server_encoding").equals("UTF8")) {
            throw new UnusableDatabaseException(
                    address, "is not in UTF-8. Make one that is, with: createdb -E UTF8 -T template0 NAME");
        }
        if (setting(sql, "transaction_read_only").equals("on")) {
            throw new UnusableDatabaseException(address, "is read-only. Name the primary server, and not a replica.");
        }
        List<String> tables = tables(sql);
        if (!tables.isEmpty() && !tables.contains("parlour_migration")) {
            throw new UnusableDatabaseException(
                    address, "holds another program's tables. Give Parlour an empty database.");
        }
        if (tables.isEmpty()
                && !sql.select("SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), FALSE)")
                        .mapTo(Boolean.class)
                        .one()) {
            throw new UnusableDatabaseException(
                    address, "does not let this user create tables. Make the user its owner, with ALTER DATABASE.");
        }
        return tables.isEmpty() ? 0 : Schema.recordedVersion(address, sql);
    }

    private static String setting(Handle sql, String name) {
        return sql.select("SELECT current_setting(?)", name).mapTo(String.class).one();
    }

    /** Each migration is one transaction, so one that fails leaves the format as it was. */
    public static void upgrade(PostgresAddress address, Handle sql) throws UnusableDatabaseException {
        try {
            if (versionOf(address, sql) < Schema.LATEST) {
                Schema.migrate(patientSource(address), "postgres");
            }
        } catch (FlywayException failure) {
            throw unusable(address, failure);
        }
    }

    static boolean isOutage(Throwable failure) {
        return OUTAGE.matcher(stateOf(failure)).matches()
                || ExceptionUtils.indexOfType(failure, SQLTransientConnectionException.class) >= 0;
    }

    static boolean isOutOfReach(Throwable failure) {
        return OUT_OF_REACH.matcher(stateOf(failure)).matches();
    }

    /** Whether the server is known not to be running. A timeout shows nothing: it may be there for others. */
    static boolean isDown(Throwable failure) {
        return stateOf(failure).equals("57P03") || ExceptionUtils.indexOfType(failure, ConnectException.class) >= 0;
    }

    private static String stateOf(Throwable failure) {
        PSQLException cause = ExceptionUtils.throwableOfType(failure, PSQLException.class);
        return cause == null ? "" : StringUtils.defaultString(cause.getSQLState());
    }

    public static UnusableDatabaseException unusable(PostgresAddress address, Exception failure) {
        String state = stateOf(failure);
        String cause = StringUtils.stripEnd(Causes.describe(failure), ".");
        if (state.equals("28P01")) {
            return new UnusableDatabaseException(
                    address, "refused the user or the password. Check both in its address.");
        } else if (state.equals("3D000")) {
            return new UnusableDatabaseException(
                    address, "does not exist. Make it with createdb, or check the name in its address.");
        } else if (ExceptionUtils.getRootCause(failure) instanceof IOException network) {
            return new UnusableDatabaseException(
                            address,
                            "cannot be reached: "
                                    + (network instanceof UnknownHostException ? "its host is not known" : cause)
                                    + ". Check its host and port, and that the server is running.")
                    .asOutage();
        }
        UnusableDatabaseException other = new UnusableDatabaseException(address, "cannot be used: " + cause + ".");
        return isOutage(failure) ? other.asOutage() : other;
    }
}
