package parlour.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.store.Database;

/** A new table or column with an id in it must be exported, erased and deleted too. */
class HoldingsTest {
    /** The ids that are not a member's. */
    private static final String OTHER_IDS = ".*\\.(guild|game|channel|parent|board|reminder)_id";

    private List<String> columns;

    @BeforeEach
    void readSchema(@TempDir Path folder) throws Exception {
        try (Database database = Database.open(folder.resolve("parlour.db"))) {
            columns = database.read(sql -> sql.select("""
                    SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                    WHERE t.type = 'table' AND t.name <> 'parlour_migration'
                    """).mapTo(String.class).list());
        }
    }

    private List<String> tablesWith(String column) {
        return columns.stream()
                .filter(it -> it.endsWith("." + column))
                .map(it -> StringUtils.substringBefore(it, '.'))
                .toList();
    }

    @Test
    void everyColumnThatNamesAMemberIsListed() {
        assertThat(columns)
                .filteredOn(column ->
                        column.endsWith("_id") && !column.matches(OTHER_IDS) && !column.equals("seat.member_id"))
                .containsExactlyInAnyOrderElementsOf(Holdings.OF_MEMBERS.stream()
                        .map(rows -> rows.table() + "." + rows.column())
                        .toList());
    }

    @Test
    void anExportShowsEveryColumnButOtherMembers() {
        assertThat(Holdings.OF_MEMBERS)
                .allSatisfy(rows -> assertThat(columns)
                        .filteredOn(column -> column.startsWith(rows.table() + ".")
                                && !column.matches(".*\\.(guild|member|maker|winner)_id"))
                        .map(column -> StringUtils.substringAfter(column, '.'))
                        .containsExactlyInAnyOrder(rows.shown().split(", ")));
    }

    @Test
    void everyTableGoesWithItsServer() {
        assertThat(Stream.of(Holdings.OF_SERVERS, Holdings.OF_GAMES, List.of("game"))
                        .flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(columns.stream()
                        .map(it -> StringUtils.substringBefore(it, '.'))
                        .distinct()
                        .toList());
        assertThat(tablesWith("guild_id")).containsAll(Holdings.OF_SERVERS).containsAll(Holdings.SERVERS_BEGIN_IN);
    }
}
