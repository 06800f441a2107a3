package parlour.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemProperties;
import org.apache.commons.lang3.SystemUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Makes copies of the database, and puts them back. A copy gets its name only once it is whole and on disk. */
public final class Backups {
    /** The files that SQLite keeps beside a database, and that are part of it. */
    private static final List<String> SIDE_FILES = List.of("-wal", "-shm", "-journal");

    private Backups() {}

    /** Copies the database as it stands at one moment. The bot may be running, and does not wait for this. */
    public static void copy(Path database, Path target, boolean overwrite) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            if (Files.notExists(database)) {
                throw new UnusableDatabaseException(
                        database, "does not exist. Run this in the bot's folder, or set PARLOUR_DATABASE.");
            }
            if (isPartOf(database, target)) {
                throw new UnusableDatabaseException(database, "cannot be copied onto itself. Choose another name.");
            }
            if (Files.isDirectory(target)) {
                throw new UnusableDatabaseException(
                        database, "was not copied: " + target + " is a folder. Name a file in it.");
            }
            if (!overwrite && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new UnusableDatabaseException(
                        database, "was not copied: " + target + " exists. Choose another name, or add --overwrite.");
            }
            try (PartialCopy partial = PartialCopy.in(folderOf(target))) {
                snapshot(database, partial.file());
                Files.move(
                        partial.file(),
                        target,
                        overwrite ? new CopyOption[] {StandardCopyOption.ATOMIC_MOVE} : new CopyOption[0]);
            }
            flushFolder(target);
        } catch (IOException | JdbiException failure) {
            throw new UnusableDatabaseException(
                    database,
                    "could not be copied to " + target + ": " + Sqlite.describe(failure)
                            + ". Make sure that the folder can be written, and has room.");
        }
    }

    /**
     * Puts a copy in the place of a database that no bot is using. Returns where that one is kept, if there was one.
     */
    @SuppressWarnings("try") // The lock only needs holding.
    public static Optional<Path> restore(Path copy, Path database, Instant now) throws UnusableDatabaseException {
        Sqlite.load();
        try {
            checkCopy(copy, database);
            try (ProcessLock lock = ProcessLock.on(database);
                    PartialCopy partial = PartialCopy.in(folderOf(database.toRealPath()))) {
                Path place = database.toRealPath();
                Path whole = partial.file();
                snapshot(copy, whole);
                if (SystemProperties.getUserName().equals("root")) {
                    Files.setOwner(whole, Files.getOwner(place));
                }
                Optional<Path> kept = Optional.of(
                                Path.of(place + ".replaced-" + now.toString().replaceAll("\\W", "")))
                        .filter(name -> place.toFile().length() > 0);
                setAside(place, kept);
                Files.move(whole, place, StandardCopyOption.ATOMIC_MOVE);
                flushFolder(place);
                return kept;
            }
        } catch (IOException | JdbiException failure) {
            throw new UnusableDatabaseException(
                    database, "could not be restored from " + copy + ": " + Sqlite.describe(failure) + ".");
        }
    }

    private static void checkCopy(Path copy, Path database) throws IOException, UnusableDatabaseException {
        if (Files.exists(database) && isPartOf(database, copy)) {
            throw new UnusableDatabaseException(database, "cannot be restored from itself. Name a backup.");
        }
        if (!Files.isRegularFile(copy)) {
            throw new NoSuchFileException("file " + copy);
        }
        try (Handle sql = Jdbi.open(Sqlite.source(copy))) {
            Schema.versionOf(copy, sql);
        }
    }

    /** A log that was left in place would be applied to the restored file, and ruin it. */
    private static void setAside(Path database, Optional<Path> kept) throws IOException {
        if (kept.isPresent()) {
            Files.move(database, kept.get());
        }
        for (String suffix : SIDE_FILES) {
            Path side = Path.of(database + suffix);
            if (kept.isPresent() && Files.exists(side)) {
                Files.move(side, Path.of(kept.get() + suffix));
            }
            Files.deleteIfExists(side);
        }
    }

    /** Fills an empty file with a copy that is checked and on disk. */
    static void snapshot(Path source, Path partial) throws IOException, UnusableDatabaseException {
        try (Handle sql = Jdbi.open(Sqlite.source(source))) {
            if (!Schema.isOurs(sql)) {
                throw new UnusableDatabaseException(source, "holds nothing of Parlour's, so it was not copied.");
            }
            sql.execute("VACUUM INTO ?", partial.toString());
        }
        try (Handle sql = Jdbi.open(Sqlite.source(partial))) {
            if (!Sqlite.isSound(sql)) {
                throw new UnusableDatabaseException(source, "is damaged, so no copy was made.");
            }
        }
        try (FileChannel file = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            file.force(true);
        }
    }

    private static boolean isPartOf(Path database, Path other) throws IOException {
        String real =
                (Files.exists(other) ? other.toRealPath() : folderOf(other).resolve(other.getFileName())).toString();
        String name = database.toRealPath().toString();
        return Stream.concat(SIDE_FILES.stream(), Stream.of("", ".lock"))
                .anyMatch(suffix -> real.equals(name + suffix));
    }

    static Path folderOf(Path file) throws IOException {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file)
                .toRealPath();
    }

    /** Makes the new name last through a power cut. Windows has no way to, and no need. */
    private static void flushFolder(Path file) throws IOException {
        if (!SystemUtils.IS_OS_WINDOWS) {
            try (FileChannel folder = FileChannel.open(folderOf(file))) {
                folder.force(true);
            }
        }
    }
}
