package parlour.games.ladder.chat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.OnASharedBot;

/** However long a member goes on climbing, what is stored stays small. */
@Tag("both")
class LongClimbsTest extends OnASharedBot {
    private Answer climb(String words) {
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        return blanka.press("Play").press("Add word").submit(words);
    }

    /** Adds copies of the one running puzzle's last fact, as if its member had made them while the bot was away. */
    private void repeatLastFact(int times) {
        harness.stopBot();
        harness.stored.execute("""
                WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)
                INSERT INTO fact (game_id, number, made_at, name, body, mover)
                SELECT game_id, number + n, made_at, name, body, mover FROM copy, fact JOIN game ON id = game_id
                WHERE kind = 'ladder' AND number = facts
                """, times);
        harness.stored.execute(
                "UPDATE game SET facts = facts + ?, revision = revision + ? WHERE kind = 'ladder'", times, times);
        harness.startBot();
    }

    @Test
    void aStepAndAnUndoStoreOnlyWhatTheyChange() {
        Answer pad = climb("bold bolt boat").press("Add word").submit("coat").press("Undo");
        assertThat(harness.query(String.class, "SELECT body FROM fact WHERE number > 2 ORDER BY number"))
                .hasSize(2)
                .noneMatch(body -> body.contains("bol") || body.contains("boat"));

        harness.restart();
        assertThat(pad.press("Undo").privately().replaceAll("[*_]", ""))
                .contains("BOLT")
                .doesNotContain("BOAT");
    }

    @Test
    void aSeatHasTwoThousandMovesInOneGame() {
        Answer pad = climb("cord");
        repeatLastFact(1_998);

        pad = pad.press("Undo");
        assertThat(pad.press("Add word").submit("cord").privately()).contains("2,000 moves");
        assertThat(harness.facts()).hasSize(2_001);
        assertThat(csaba.slash("ladder answer", "ladder", "cord card ward").privately())
                .contains("on par");
    }

    @Test
    void aGameThatGrewWithoutLimitUnderAnEarlierReleaseIsSetAsideAndNoOtherIs() {
        harness.expectTrouble();
        quickMastermind("FADE");
        climb("cord");
        repeatLastFact(20_000);

        assertThat(blanka.press("Play").privately()).contains("damaged");
        assertThat(blanka.guess("FADE").publicly()).contains("Blanka wins");
        assertThat(harness.query(String.class, "SELECT kind FROM game WHERE set_aside_at IS NOT NULL"))
                .containsExactly("ladder");
    }
}
