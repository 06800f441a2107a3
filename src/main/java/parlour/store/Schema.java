package parlour.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.internal.DatabaseAddress;

/** Which format a database has, and how it gets today's. */
final class Schema {
    /** The last file in both folders of migrations. A database of this version skips Flyway, which saves a second. */
    static final int LATEST = 7;

    static final String SQLITE_MIGRATIONS = "migrations";
    static final String POSTGRES_MIGRATIONS = "postgres";

    private static final long MEGABYTE = 1 << 20;
    private static final Logger LOG = LoggerFactory.getLogger(Schema.class);

    private Schema() {}

    static boolean isOurs(Handle sql) {
        return sql.select("SELECT count(*) FROM sqlite_schema WHERE name = 'parlour_migration'")
                        .mapTo(Integer.class)
                        .one()
                > 0;
    }

    /** 0 for an empty database. */
    static int versionOf(Path file, Handle sql) throws UnusableDatabaseException {
        if (!isOurs(sql)) {
            if (sql.select("SELECT count(*) FROM sqlite_schema")
                            .mapTo(Integer.class)
                            .one()
                    == 0) {
                return 0;
            }
            throw new UnusableDatabaseException(
                    file, "belongs to another program. Move it away, or " + Sqlite.CHOOSE_ANOTHER);
        }
        return recordedVersion(new DatabaseAddress.File(file), sql);
    }

    /** What Flyway has recorded, in either kind of database. */
    static int recordedVersion(DatabaseAddress address, Handle sql) throws UnusableDatabaseException {
        int version = sql.select(
                        "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM parlour_migration WHERE success")
                .mapTo(Integer.class)
                .one();
        if (version > LATEST) {
            throw new UnusableDatabaseException(
                    address, "was written by a newer release of Parlour. Upgrade, or restore an older backup.");
        }
        return version;
    }

    /** Nothing is migrated unless its copy has been made. */
    static void upgrade(Path file, Handle sql) throws IOException, UnusableDatabaseException {
        int version = versionOf(file, sql);
        if (version == LATEST) {
            return;
        }
        checkRoom(file, version);
        if (version > 0) {
            Path copy = Path.of(file + ".format-" + version + ".backup");
            LOG.info("Copying the database to {}, and then migrating it from format {} to {}", copy, version, LATEST);
            Backups.copy(file, copy, true);
        }
        try {
            migrate(Sqlite.source(file), SQLITE_MIGRATIONS);
        } catch (FlywayException failure) {
            throw Sqlite.unusable(file, failure);
        }
    }

    static void migrate(DataSource source, String folder) {
        Flyway.configure()
                .dataSource(source)
                .table("parlour_migration")
                .locations("classpath:parlour/" + folder)
                .load()
                .migrate();
    }

    /** An upgrade needs room for the copy, and as much again for its write-ahead log and what it adds. */
    static void checkRoom(Path file, int version) throws IOException, UnusableDatabaseException {
        if (version == 0 || version == LATEST) {
            return;
        }
        long needed = 2 * (Files.size(file) / MEGABYTE + 1);
        long free = file.toFile().getUsableSpace() / MEGABYTE;
        if (free < needed) {
            throw new UnusableDatabaseException(
                    file,
                    "cannot be upgraded: that needs %d MB of free disk, and there are %d. Free some space first."
                            .formatted(needed, free));
        }
    }

    /** SQLite opens a write-protected file without complaint, so only a write finds that out. This changes nothing. */
    static void tryWriting(Handle sql) {
        sql.execute("PRAGMA user_version = 0");
    }
}
