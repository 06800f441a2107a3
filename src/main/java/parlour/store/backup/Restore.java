package parlour.store.backup;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.SystemProperties;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import parlour.store.Causes;
import parlour.store.UnusableDatabaseException;
import parlour.store.sqlite.PartialCopy;
import parlour.store.sqlite.ProcessLock;
import parlour.store.sqlite.Snapshots;
import parlour.store.sqlite.Sqlite;
import parlour.store.sqlite.SqliteSchema;

/** Puts a backup in the place of an SQLite file, and keeps the file that it replaces. */
public final class Restore {

    private Restore() {}

    /**
     * Puts a copy in the place of a database that no bot is using. Returns where that one is kept, if there was one.
     */
    @SuppressWarnings("try") // The lock only needs holding.
    public static Optional<Path> run(Path copy, Path database, Instant now) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            checkCopy(copy, database);
            try (ProcessLock lock = ProcessLock.on(database);
                    PartialCopy partial = PartialCopy.in(Snapshots.folderOf(database.toRealPath()))) {
                Path place = database.toRealPath();
                Path whole = partial.file();
                Snapshots.fill(copy, whole);
                if (SystemProperties.getUserName().equals("root")) {
                    Files.setOwner(whole, Files.getOwner(place));
                }
                Optional<Path> kept = Optional.of(
                                Path.of(place + ".replaced-" + now.toString().replaceAll("\\W", "")))
                        .filter(name -> place.toFile().length() > 0 || new File(place + "-wal").length() > 0);
                setAside(place, kept);
                Files.move(whole, place, StandardCopyOption.ATOMIC_MOVE);
                Snapshots.flushFolder(place);
                return kept;
            }
        } catch (IOException | JdbiException failure) {
            throw new UnusableDatabaseException(
                    database, "could not be restored from " + copy + ": " + Causes.describe(failure) + ".");
        }
    }

    private static void checkCopy(Path copy, Path database) throws IOException, UnusableDatabaseException {
        if (Files.exists(database) && Snapshots.isPartOf(database, copy)) {
            throw new UnusableDatabaseException(database, "cannot be restored from itself. Name a backup.");
        }
        if (!Files.isRegularFile(copy)) {
            throw new NoSuchFileException("file " + copy);
        }
        try (Handle sql = Jdbi.open(Sqlite.source(copy))) {
            SqliteSchema.versionOf(copy, sql);
        }
    }

    /** A log that was left in place would be applied to the restored file, and ruin it. */
    private static void setAside(Path database, Optional<Path> kept) throws IOException {
        if (kept.isPresent()) {
            Files.move(database, kept.get());
        }
        for (String suffix : Snapshots.SIDE_FILES) {
            Path side = Path.of(database + suffix);
            if (kept.isPresent() && Files.exists(side)) {
                Files.move(side, Path.of(kept.get() + suffix));
            }
            Files.deleteIfExists(side);
        }
    }
}
