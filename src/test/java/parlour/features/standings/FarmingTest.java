package parlour.features.standings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.world.Json;

/** Ways for a second account to hand out points, and for a loser to withhold them. */
@Tag("both")
class FarmingTest extends EndToEnd {
    @Test
    void anOpponentWhoErasesDuringEachGameIsBeatenForPointsFiveTimesADay() {
        for (int game = 0; game < 7; game++) {
            harness.passSeconds(10);
            superSix(blanka);
            blanka.slash("privacy erase").press("Confirm");
            harness.settle();
        }

        assertThat(leaderboard()).contains("Anna · **50 points");
    }

    @Test
    void theOnlyRankedPlayerIsPaidFiveTimesADay() {
        for (int game = 0; game < 6; game++) {
            harness.passSeconds(10);
            anna.slash("mastermind race");
            blanka.press("Join");
            harness.chance.code("ABCD");
            anna.press("Start");
            anna.guess("ABCD");
            blanka.press("Give up").press("Confirm");
            harness.settle();
        }

        assertThat(harness.board()).contains("only five wins a day as the only ranked player count");
        assertThat(leaderboard()).contains("Anna · **25 points");
    }

    @Test
    void aHostWhoEndsAGameOfTwoLosesItOnceADieIsRolled() {
        superSix(blanka);
        assertThat(anna.slash("supersix end").publicly()).contains("was ended");

        superSix(blanka);
        roll(anna, 1);
        roll(blanka, 6, 6);

        assertThat(anna.slash("supersix end").publicly()).contains("Blanka wins");
        assertThat(leaderboard()).contains("Blanka · **10 points");
    }

    @Test
    void aClimberWhoErasesDoesNotUnrankTheWinner() {
        anna.slash("ladder puzzle");
        List<String> par = par();
        blanka.slash("ladder answer", "ladder", par.get(1));
        anna.slash("ladder answer", "ladder", String.join(" ", par));
        blanka.slash("privacy erase").press("Confirm");

        assertThat(anna.slash("ladder end").publicly()).contains("+5 points").doesNotContain("Unranked");
    }

    @Test
    void climbersWhoDidNotArriveSeeWhatTheyWerePaid() {
        harness.moderator.slash("ladder puzzle", "from", "cold", "to", "warm");
        anna.slash("ladder answer", "ladder", "cord card ward");
        blanka.slash("ladder answer", "ladder", "cord");
        csaba.slash("ladder answer", "ladder", "cord");

        assertThat(harness.moderator.slash("ladder end").publicly())
                .contains("Blanka · did not arrive · **+2 points", "Csaba · did not arrive · **+2 points");
    }

    @Test
    void theSolverOpensNoSecondDailyForOneWhoErased() {
        anna.slash("daily ladder");
        List<String> par = par();
        anna.slash("privacy erase").press("Confirm");

        Answer solved = anna.slash("ladder solve", "from", par.get(0), "to", par.get(par.size() - 1));

        assertThat(FakeServer.labels(solved.post())).doesNotContain("Show it anyway", "Share");
        assertThat(harness.query(Long.class, "SELECT game_id FROM daily_attempt"))
                .isEmpty();
    }

    @Test
    void aDailyThatAModeratorClearedSaysSo() {
        harness.chance.code("FADE");
        anna.slash("daily code").press("Type").submit("FADE");
        harness.moderator.slash("moderate clear", "member", anna.person()).press("Confirm");

        assertThat(anna.slash("daily code").privately()).contains("a moderator took them away");
    }

    private String leaderboard() {
        return csaba.slash("leaderboard").privately();
    }

    private List<String> par() {
        return harness.query(String.class, "SELECT body FROM fact WHERE name = 'posed'").stream()
                .flatMap(body -> Json.parse(body.getBytes(UTF_8))
                        .at("/challenge/par/words")
                        .valueStream())
                .map(JsonNode::asText)
                .toList();
    }
}
