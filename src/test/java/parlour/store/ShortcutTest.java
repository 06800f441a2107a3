package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.TestDatabase;

@Tag("both")
class ShortcutTest {
    @TempDir
    Path folder;

    private static int insert(Handle sql, Object number) {
        new Statements().add("INSERT INTO tried VALUES (?, NULL)", number).runOn(sql);
        return 1;
    }

    private static List<Long> numbers(Handle sql) {
        return Shortcut.select(sql, row -> row.getLong(1), "SELECT n FROM tried WHERE n > ? ORDER BY n", 0);
    }

    private static void makeTable(Database database) {
        database.write(sql -> sql.execute("CREATE TEMPORARY TABLE tried (n BIGINT UNIQUE, note TEXT)"));
    }

    @Test
    void aStatementThatFailedCanBeRunAgain() throws Exception {
        try (Database database = TestDatabase.in(folder).open()) {
            makeTable(database);
            database.write(sql -> insert(sql, 1));
            assertThatThrownBy(() -> database.write(sql -> insert(sql, 1)))
                    .isInstanceOfSatisfying(
                            StorageException.class,
                            failure -> assertThat(failure.isOutage()).isFalse());
            database.write(sql -> insert(sql, Long.MAX_VALUE));
            assertThat(database.write(ShortcutTest::numbers)).containsExactly(1L, Long.MAX_VALUE);
        }
    }

    @Test
    void aQueryThatFailedWhileRunningCanBeRunAgain() throws Exception {
        try (Database database = TestDatabase.in(folder).open()) {
            assertThatThrownBy(() -> database.write(sql -> sizeOf(sql, Long.MIN_VALUE)))
                    .isInstanceOf(StorageException.class);
            long size = database.write(sql -> sizeOf(sql, -7));
            assertThat(size).isEqualTo(7);
        }
    }

    private static long sizeOf(Handle sql, long number) {
        return Shortcut.select(sql, row -> row.getLong(1), "SELECT abs(?)", number)
                .get(0);
    }

    @Test
    void moreStatementsThanAreKeptAllWork() throws Exception {
        try (Database database = TestDatabase.in(folder).open()) {
            for (int round = 0; round < 2; round++) {
                List<Integer> sums = database.write(sql -> IntStream.range(0, 250)
                        .mapToObj(number -> Shortcut.select(sql, row -> row.getInt(1), "SELECT 1 + ? + " + number, -1)
                                .get(0))
                        .toList());
                assertThat(sums).isEqualTo(IntStream.range(0, 250).boxed().toList());
            }
        }
    }

    @Test
    void anArgumentOfTheLastRunDoesNotShowThroughANull() throws Exception {
        try (Database database = TestDatabase.in(folder).open()) {
            makeTable(database);
            List<String> notes = database.write(sql -> {
                new Statements()
                        .add("INSERT INTO tried VALUES (?, ?)", 1, "it's ?; :name")
                        .runOn(sql);
                new Statements().add("INSERT INTO tried VALUES (?, ?)", 2, null).runOn(sql);
                return Shortcut.select(sql, row -> row.getString(1), "SELECT note FROM tried ORDER BY n");
            });
            assertThat(notes).containsExactly("it's ?; :name", null);
        }
    }
}
