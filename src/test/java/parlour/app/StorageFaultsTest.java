package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

/** A database that is locked, read-only or full in the middle of a game. */
class StorageFaultsTest extends EndToEnd {
    @Override
    void prepare() {
        evening.expectTrouble();
    }

    private void execute(String... statements) {
        evening.bot()
                .database()
                .write(sql -> sql.createScript(String.join(";\n", statements)).execute());
    }

    private void assertRollIsRefusedWhole() {
        List<String> facts = evening.facts();
        String board = evening.board();

        assertThat(anna.press("Roll").privately()).contains("move was not made");

        assertThat(evening.facts()).isEqualTo(facts);
        assertThat(evening.board()).isEqualTo(board);
    }

    @Test
    void aLockedDatabaseRefusesMovesStillOpensModalsAndCostsNoTurn() {
        superSix(blanka);
        anna.in(evening.lounge).slash("mastermind quick");
        try (Handle other = Jdbi.open("jdbc:sqlite:" + evening.database)) {
            other.execute("BEGIN EXCLUSIVE");
            assertRollIsRefusedWhole();
            assertThat(anna.in(evening.lounge).press("Guess").modal().toString())
                    .contains("Guess the code");
            evening.pass(Duration.ofMinutes(5));
        }
        evening.settle();
        evening.passSeconds(59);

        assertThat(evening.facts()).doesNotContain("stepped");
        roll(anna, 1);
    }

    @Test
    void aReadOnlyDatabaseRefusesTheMoveAndIsReopened() {
        superSix(blanka);
        execute("PRAGMA query_only = TRUE");

        assertThat(anna.press("Roll").privately()).contains("move was not made");

        assertThat(evening.log()).contains("SQLITE_READONLY");
        roll(anna, 1);
        assertThat(evening.facts()).containsOnlyOnce("stepped");
    }

    @Test
    void aDiskThatFillsUpHalfwayThroughAMoveLeavesNothingOfIt() {
        superSix(blanka);
        roll(anna, 6, 6);
        execute("CREATE TABLE ballast (bytes)");
        evening.bot()
                .database()
                .write(sql -> sql.execute("CREATE TRIGGER fill AFTER INSERT ON result BEGIN INSERT INTO ballast"
                        + " VALUES (zeroblob(1000000)); END"));
        evening.bot()
                .database()
                .write(sql -> sql.select("PRAGMA max_page_count = 100")
                        .mapTo(Long.class)
                        .one());
        evening.chance.dice(6);

        assertRollIsRefusedWhole();

        assertThat(evening.log()).contains("SQLITE_FULL");
        execute("DROP TRIGGER fill");
        roll(anna, 1);
        assertThat(evening.board()).contains("@Anna wins", "In the cylinder: 2");
    }

    @Test
    void aBugGivesThePlayerAReferenceToOneLineOfTheLogThatQuotesNothing() {
        evening.expectBug();
        quickMastermind("FADE");
        evening.restart();
        execute("UPDATE fact SET body = '{\"FADE' WHERE number = 2");

        String reference = StringUtils.substringAfterLast(anna.guess("AABB").privately(), "reference: ");

        assertThat(reference).hasSize(8);
        assertThat(evening.log().lines().filter(line -> line.contains(reference)))
                .singleElement()
                .asString()
                .contains("mastermind guess", "FactFormat.java");
        assertThat(evening.log()).doesNotContain("FADE", "AABB", "\tat ");
    }
}
