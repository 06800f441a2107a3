package parlour.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.harness.FakeServer;
import parlour.harness.TestDatabase;
import parlour.store.sqlite.SqliteFile;

class DatabaseTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("some folder?").resolve("parlour #1.db");
    }

    private void assertRefusedAndUntouched(String message) throws IOException {
        byte[] before = Files.readAllBytes(file());

        assertThatThrownBy(() -> TestDatabase.file(file()).open())
                .isInstanceOf(UnusableDatabaseException.class)
                .hasMessageContaining(message);

        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void aNewDatabaseIsDurable() throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            assertThat(database.<String>write(sql -> sql.select("PRAGMA journal_mode")
                            .mapTo(String.class)
                            .one()))
                    .isEqualTo("wal");
            assertThat(database.<Integer>write(sql -> sql.select("PRAGMA synchronous")
                            .mapTo(Integer.class)
                            .one()))
                    .isEqualTo(2);
        }
        assertThat(file()).isNotEmptyFile();
    }

    @Test
    void oneFailingWriteLeavesTheRestOfItsBatch() throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            CompletableFuture<Void> allQueued = new CompletableFuture<>();
            CompletableFuture<?> first = database.writeLater(sql -> {
                allQueued.join();
                return sql.execute("CREATE TABLE numbers (n INTEGER UNIQUE)");
            });
            List<CompletableFuture<Integer>> writes = Stream.of(1, 2, 1, 3)
                    .map(n -> database.writeLater(sql -> sql.execute("INSERT INTO numbers VALUES (NULL)")
                            + sql.execute("INSERT INTO numbers VALUES (?)", n)))
                    .toList();
            allQueued.complete(null);
            CompletableFuture.allOf(first, writes.get(3)).join();

            assertThatThrownBy(writes.get(2)::join).hasCauseInstanceOf(StorageException.class);
            assertThat(database.<List<Integer>>read(sql -> sql.select("SELECT n FROM numbers ORDER BY rowid")
                            .mapTo(Integer.class)
                            .list()))
                    .containsExactly(null, 1, null, 2, null, 3);
        }
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefused() throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            database.write(sql -> sql.execute("""
                    INSERT INTO parlour_migration
                        (installed_rank, version, description, type, script, installed_by, execution_time, success)
                    VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', '', 0, TRUE)
                    """));
        }
        assertRefusedAndUntouched("newer release");
    }

    @Test
    void aFileThatIsNoDatabaseIsRefused() throws Exception {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "Dear diary");

        assertRefusedAndUntouched("is not a database");
        assertThat(file().getParent().toFile().list()).hasSize(1);
    }

    @Test
    void aDamagedDatabaseIsRefused() throws Exception {
        Files.createDirectories(file().getParent());
        Files.writeString(file(), "SQLite format 3\0" + "garbage ".repeat(1000));

        assertRefusedAndUntouched("cannot be used");
    }

    @Test
    void anotherProgramsDatabaseIsRefused() throws Exception {
        Files.createDirectories(file().getParent());
        Jdbi.create("jdbc:sqlite:" + file().toUri()).useHandle(sql -> sql.execute("CREATE TABLE recipes (name)"));

        assertRefusedAndUntouched("another program");
    }

    @Test
    void aWriteFromTheWriterThrowsInsteadOfHanging() throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            assertThatIllegalStateException().isThrownBy(() -> database.write(outer -> database.write(inner -> 1)));

            assertThat(database.takesWrites(Duration.ofSeconds(30))).isTrue();
        }
    }

    @Test
    void aBugAfterTheCommitDoesNotMakeTheWriteLookFailed() throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            int rows = database.write(sql -> {
                database.afterCommit(() -> {
                    throw new IllegalStateException();
                });
                return sql.execute("INSERT INTO removal VALUES (1, 1)");
            });

            assertThat(rows).isOne();
            assertThat(database.outages()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELEKT 1 | false",
                "INSERT INTO nowhere VALUES (1) | false",
                "INSERT INTO removal VALUES (1, NULL) | false",
                "PRAGMA query_only = TRUE; DELETE FROM removal | true",
                "PRAGMA max_page_count = 1; INSERT INTO removal VALUES (1, zeroblob(99999)) | true"
            })
    void onlyAFailingFileOrDiskIsAnOutage(String script, boolean outage) throws Exception {
        try (Database database = TestDatabase.file(file()).open()) {
            assertThatThrownBy(() -> database.write(sql -> {
                        try (Statement statement = sql.getConnection().createStatement()) {
                            return statement.executeUpdate(script);
                        } catch (SQLException failure) {
                            throw new UnableToExecuteStatementException(failure, null);
                        }
                    }))
                    .isInstanceOfSatisfying(
                            StorageException.class,
                            failure -> assertThat(failure.isOutage()).isEqualTo(outage));
        }
    }

    @Test
    void aFileThatWasCutToNothingIsRefusedWithItsLogAndItsNewestBackupIsNamed() throws Exception {
        TestDatabase.file(file()).open().close();
        Files.setLastModifiedTime(Files.copy(file(), Path.of(file() + ".format-7.backup")), FileTime.fromMillis(0));
        Files.copy(file(), Path.of(file() + ".format-3.backup"));
        Path log = Files.writeString(Path.of(file() + "-wal"), "the last moves");
        Files.write(file(), new byte[0]);

        assertRefusedAndUntouched(".format-3.backup. Put that back");
        assertThatThrownBy(() -> new SqliteFile(file()).check(Shards.ALL)).hasMessageContaining("has 0 bytes");
        assertThat(log).hasContent("the last moves");
    }

    private static String modeOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOlderInstallationsFolderFilesAndCopiesAreMadePrivate() throws Exception {
        TestDatabase.file(file()).open().close();
        Path copy = Files.copy(file(), Path.of(file() + ".replaced-20260101"));
        for (Path open : List.of(file(), copy, file().getParent())) {
            Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxr-xr-x"));
        }

        try (Database database = TestDatabase.file(file()).open()) {
            database.write(sql -> sql.execute("INSERT INTO removal VALUES (1, 1)"));
            for (Path own :
                    List.of(file(), Path.of(file() + "-wal"), Path.of(file() + "-shm"), copy, file().getParent())) {
                assertThat(modeOf(own)).as(own.toString()).endsWith("------");
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderWithOtherPeoplesFilesKeepsItsMode() throws Exception {
        Path diary = Files.writeString(Files.createDirectory(file().getParent()).resolve("diary"), "Dear diary");
        List<String> before = List.of(modeOf(diary), modeOf(diary.getParent()));

        TestDatabase.file(file()).open().close();

        assertThat(List.of(modeOf(diary), modeOf(diary.getParent()))).isEqualTo(before);
        assertThat(modeOf(file())).isEqualTo("rw-------");
    }

    @Test
    void whatWasDeletedDuringALongReadLeavesTheLogOnceThatIsOver() throws Exception {
        TestDatabase stored = TestDatabase.file(file());
        Path log = Path.of(file() + "-wal");
        try (Database database = stored.open();
                Handle backup = stored.connect()) {
            database.write(sql -> sql.execute("INSERT INTO member_name VALUES (1, 2, 'Zsuzsanna')"));
            backup.useTransaction(reading -> {
                reading.select("SELECT name FROM member_name")
                        .mapTo(String.class)
                        .one();
                database.write(sql -> sql.execute("DELETE FROM member_name"));
                database.emptyLog();
                database.write(sql -> true);
                assertThat(log).content(ISO_8859_1).contains("Zsuzsanna");
            });

            FakeServer.eventually(() -> assertThat(log).isEmptyFile());
            assertThat(file()).content(ISO_8859_1).doesNotContain("Zsuzsanna");
        }
    }
}
