package parlour.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A database file that this process has claimed for itself and brought up to date. */
final class DatabaseFile implements AutoCloseable {
    private static final byte[] SQLITE_HEADER = "SQLite format 3\0".getBytes(UTF_8);
    private static final String CHOOSE_ANOTHER = "set PARLOUR_DATABASE to another path.";

    /** Short enough that a move which waits behind a failing one is still answered within Discord's 3 seconds. */
    private static final int LOCK_WAIT_MILLIS = 600;

    private final FileChannel claim;
    private final Jdbi jdbi;

    private DatabaseFile(FileChannel claim, Jdbi jdbi) {
        this.claim = claim;
        this.jdbi = jdbi;
    }

    /** Creates the file if there is none. A file that is refused is left as it was. */
    static DatabaseFile open(Path file) throws UnusableDatabaseException {
        try {
            Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
            if (Files.notExists(file)) {
                Files.createFile(file);
            }
            checkHeader(file);
            FileChannel claim = claim(file);
            try {
                return new DatabaseFile(claim, migrate(file));
            } catch (UnusableDatabaseException | RuntimeException failure) {
                claim.close();
                throw failure;
            }
        } catch (IOException | JdbiException | FlywayException failure) {
            throw new UnusableDatabaseException(
                    file,
                    "cannot be used: " + describe(failure) + ". Make sure that it and its folder can be written"
                            + " and that no other program holds it, or " + CHOOSE_ANOTHER);
        }
    }

    Handle connect() {
        return jdbi.open();
    }

    @Override
    public void close() throws IOException {
        claim.close();
    }

    private static void checkHeader(Path file) throws IOException, UnusableDatabaseException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = in.readNBytes(SQLITE_HEADER.length);
            if (header.length > 0 && !Arrays.equals(header, SQLITE_HEADER)) {
                throw new UnusableDatabaseException(file, "is not a database. Move it away, or " + CHOOSE_ANOTHER);
            }
        }
    }

    /** The lock is on a file of its own, since SQLite has its own use for locks on the database. */
    private static FileChannel claim(Path file) throws IOException, UnusableDatabaseException {
        FileChannel channel = FileChannel.open(
                Path.of(file.toRealPath() + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(channel)) {
            channel.close();
            throw new UnusableDatabaseException(
                    file, "is in use by another Parlour. Stop that one, or " + CHOOSE_ANOTHER);
        }
        return channel;
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private static Jdbi migrate(Path file) throws UnusableDatabaseException {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(LOCK_WAIT_MILLIS);
        config.setGetGeneratedKeys(false);
        // Otherwise an erased member's id would stay in the file's free space.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());

        Jdbi jdbi = Jdbi.create(source);
        List<String> tables = jdbi.withHandle(sql ->
                sql.select("SELECT name FROM sqlite_schema").mapTo(String.class).list());
        boolean ours = tables.contains("parlour_migration");
        if (!ours && !tables.isEmpty()) {
            throw new UnusableDatabaseException(file, "belongs to another program. Move it away, or " + CHOOSE_ANOTHER);
        }
        Flyway flyway = Flyway.configure()
                .dataSource(source)
                .table("parlour_migration")
                .locations("classpath:parlour/migrations")
                .ignoreMigrationPatterns(new String[0])
                .load();
        if (ours && Arrays.stream(flyway.info().all()).anyMatch(it -> it.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new UnusableDatabaseException(
                    file, "was written by a newer release of Parlour. Upgrade, or restore an older backup.");
        }
        flyway.migrate();
        jdbi.useHandle(sql -> {
            sql.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
            // SQLite opens a write-protected file without complaint, so only a write finds that out.
            sql.execute("UPDATE parlour_migration SET success = success WHERE installed_rank = 1");
        });
        return jdbi;
    }

    private static String describe(Exception failure) {
        Throwable cause = ExceptionUtils.getRootCause(failure);
        if (cause instanceof AccessDeniedException) {
            return "no permission for " + cause.getMessage();
        }
        if (cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is not a folder";
        }
        return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    }
}
