package parlour.features.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;

@Tag("both")
class UpgradeTest extends EndToEnd {
    /** Leaves the totals as format 3 kept them, and marks the games as its migration does. */
    @Test
    void lastWeekIsFilledFromTheResultsAndPointsAlreadyEarnedStay() {
        crack(blanka, anna);
        crack(blanka, anna);
        winAtDice(csaba, blanka);
        for (TestMember maker : List.of(harness.member("Dora"), harness.member("Emil"))) {
            crack(maker, blanka);
        }
        Stream.of("Dora", "Emil")
                .forEach(maker -> harness.member(maker).slash("privacy erase").press("Confirm"));
        harness.pass(Duration.ofDays(7));
        winAtDice(anna, blanka);
        String rows = "SELECT member_id || kind || period || since || ' ' || points || ' ' || games FROM standing";
        List<String> before = harness.query(String.class, rows);
        harness.stopBot();
        try (Handle sql = harness.stored.connect()) {
            sql.execute("""
                    DELETE FROM standing AS old WHERE EXISTS (SELECT 1 FROM standing AS new
                    WHERE (new.member_id, new.kind, new.period) = (old.member_id, old.kind, old.period)
                        AND new.since > old.since)
                    """);
            sql.execute("INSERT INTO uncounted SELECT id, TRUE FROM game");
        }

        harness.startBot();

        assertThat(harness.query(String.class, rows)).containsExactlyInAnyOrderElementsOf(before);
        assertThat(anna.slash("leaderboard", "period", "last-week").privately())
                .contains("Anna · **10", "Csaba · **10");
    }
}
