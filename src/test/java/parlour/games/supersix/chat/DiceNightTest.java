package parlour.games.supersix.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import parlour.app.InProcess;
import parlour.harness.Answer;
import parlour.harness.OnASharedBot;
import parlour.harness.TestMember;
import parlour.sandbox.world.Part;

/** The rule sets with choices, computer seats, odds, reviews and provable dice. */
class DiceNightTest extends OnASharedBot {
    private void duel(String rules, int sticks) {
        anna.slash("supersix start", "rules", rules, "sticks", sticks, "starter", blanka.person());
        anna.press("Start");
    }

    private List<String> buttons() {
        return harness.board(harness.games)
                .components(Part.ROW)
                .get(0)
                .path("components")
                .valueStream()
                .map(button ->
                        button.path("label").asText() + (button.path("disabled").asBoolean() ? " (off)" : ""))
                .toList();
    }

    private void throwTwo(TestMember player, int one, int other) {
        harness.chance.dice(one, other);
        player.press("Roll");
    }

    @Test
    void riskOpensWithOneRollEachAndThenOffersRollOrStop() {
        duel("risk", 6);
        roll(blanka, 6);
        assertThat(harness.board()).contains("@Anna to roll");
        roll(anna, 1);
        assertThat(buttons()).containsExactly("Roll", "Stop (off)");
        roll(blanka, 2, 3);
        assertThat(harness.board()).contains("3 of the 6 numbers");
        assertThat(buttons()).containsExactly("Roll", "Stop");
        assertThat(anna.press("Stop").privately()).contains("not your turn");

        blanka.press("Stop");
        roll(anna, 6, 2);
        assertThat(harness.board()).contains("Blanka stopped", "Anna **5**", "@Blanka to roll");
        assertThat(buttons()).doesNotContain("Stop");
    }

    @Test
    void twoDiceOfferOneTapAChoiceAndOneDieForTheLastStick() {
        duel("two-dice", 3);
        throwTwo(blanka, 5, 2);
        assertThat(buttons()).containsExactly("Roll (off)", "5, 2", "1, 6", "3, 4");
        assertThat(harness.board()).contains("**1, 6** → 2 sticks fewer");
        assertThat(blanka.slash("supersix roll").privately()).contains("Choose");
        blanka.press("1, 6");
        throwTwo(anna, 1, 1);
        assertThat(buttons()).containsExactly("Roll (off)", "1, 1", "2");
        anna.press("2");
        roll(blanka, 2);
        throwTwo(anna, 6, 6);

        assertThat(harness.board()).contains("Blanka rolled **2** and took", "Anna wins", "Sticks out: 3");
    }

    @Test
    void anAbsentSeatRollsOnceAndStops() {
        duel("risk", 6);
        roll(blanka, 6);
        roll(anna, 6);
        harness.chance.dice(6);
        harness.passSeconds(60);
        harness.settle();

        assertThat(harness.board()).contains("Blanka **4**", "Blanka stopped (played by me)", "@Anna to roll");
    }

    @Test
    void anAbsentSeatPlaysTwoDiceAsThrown() {
        duel("two-dice", 6);
        harness.chance.dice(4, 4);
        harness.passSeconds(60);
        harness.settle();

        assertThat(harness.board())
                .contains("Blanka played **4 and 4**: one in, one back (played by me)", "@Anna to roll");
    }

    @Test
    void oneMemberPlaysAComputerThatMovesAtAHumanPace() {
        anna.slash("supersix start", "rules", "risk", "sticks", 3, "starter", anna.person());
        assertThat(blanka.press("Add computer").privately()).contains("not joined");
        Answer levels = anna.press("Add computer");
        Stream.of("Strong", "Easy", "Remove one").forEach(levels::press);
        anna.press("Start");
        roll(anna, 1);
        assertThat(anna.press("Roll").privately()).contains("computer");
        harness.chance.dice(6);
        harness.passSeconds(1);
        assertThat(harness.board()).contains("🤖 Strong bot to roll");

        harness.passSeconds(1);
        roll(anna, 1);
        harness.restart();
        harness.chance.dice(2, 3);
        harness.passSeconds(2);
        harness.passSeconds(2);

        assertThat(harness.board()).contains("🤖 Strong bot wins");
        assertThat(harness.query(String.class, "SELECT role || ranked FROM result ORDER BY seat"))
                .containsExactly("player0", "computer0");
        assertThat(anna.press("Review").privately()).contains("no choice");
        assertThat(blanka.press("Rematch").publicly())
                .contains("🤖 Strong bot rolls first", "Anna (host)", "Strong bot\u00A01");
    }

    @Test
    void aGameWithOnlyComputersLeftEndsWithoutAResult() {
        anna.slash("supersix start");
        Answer levels = anna.press("Add computer");
        Stream.of("Good", "Good").forEach(levels::press);
        blanka.press("Join");
        anna.press("Leave");
        blanka.press("Start");
        blanka.press("Leave").press("Confirm");

        assertThat(harness.board()).contains("Only computers", "Good bot 2");
        assertThat(harness.query(Integer.class, "SELECT place FROM result")).isEmpty();
    }

    @Test
    void oddsAreExactOrComeWithTheirMarginAndNeverCompareOpenChoices() {
        assertThat(anna.slash("supersix odds").privately()).contains("No game");
        assertThat(anna.slash("supersix odds", "players", 2, "sticks", 4).privately())
                .contains("58.9%", "41.1%", "Exact")
                .doesNotContain("±");
        assertThat(anna.slash("supersix odds", "players", 6, "sticks", 6).privately())
                .contains("± 0.7%", "Simulated");
        duel("risk", 3);
        roll(blanka, 1);
        roll(anna, 2);
        roll(blanka, 3);

        String odds = csaba.slash("supersix odds").privately();
        assertThat(odds).contains("Anna", "Blanka", "Exact").doesNotContainIgnoringCase("stop");
        assertThat(StringUtils.countMatches(odds, '%')).isEqualTo(2);
    }

    @Test
    void aReviewTellsWhatDecidedTheGame() {
        duel("risk", 3);
        roll(blanka, 6);
        roll(anna, 6);
        roll(blanka, 6);
        blanka.press("Stop");
        roll(anna, 1, 2);

        Answer review = csaba.press("Review");

        assertThat(review.privately())
                .contains(
                        "turned the game",
                        "After roll 3, Blanka chose **Stop**; **Roll** was better by",
                        "`6`\u00A0×3",
                        "6 6 6 1 2");
        assertThat(review.post()
                        .components(Part.GALLERY)
                        .get(0)
                        .findValue("description")
                        .asText())
                .contains("Blanka");
        assertThat(harness.download(review.post()))
                .startsWith("roll,player,die,Anna,Blanka,1,")
                .endsWith("5,Anna,2,0,1,1,1,0,0,0,3\n");
    }

    @Test
    void aReviewFindsNoTurnInALeadThatHeldAndBlamesNobodyForTheBotsChoices() {
        anna.slash("supersix start", "rules", "two-dice", "starter", anna.person());
        blanka.press("Join");
        csaba.press("Join");
        anna.press("Start");
        harness.chance.dice(1, 1);
        harness.passSeconds(60);
        harness.settle();
        anna.press("Leave").press("Confirm");
        throwTwo(blanka, 6, 6);
        blanka.press("Leave").press("Confirm");

        assertThat(anna.press("Review").privately())
                .contains("Blanka was never behind", "no choice")
                .doesNotContain("→");
    }

    @Test
    void aReviewCreditsNoRollWithALeaving() {
        anna.slash("supersix start", "rules", "two-dice", "starter", anna.person());
        blanka.press("Join");
        csaba.press("Join");
        anna.press("Start");
        throwTwo(anna, 6, 6);
        anna.press("Leave").press("Confirm");
        throwTwo(blanka, 6, 6);
        blanka.press("Leave").press("Confirm");

        assertThat(anna.press("Review").privately()).contains("Roll 1 turned the game", "Csaba: ");
    }

    @Test
    void everyDieFollowsFromASeedWhoseHashWasShownBeforeTheStart() {
        anna.slash("supersix start", "rules", "two-dice", "sticks", 9, "starter", blanka.person());
        String hash = find("[0-9a-f]{64}", harness.board());
        long id = anna.press("Start").exchange().id();
        IntStream.range(0, 4).forEach(turn -> {
            harness.passSeconds(60);
            harness.settle();
        });
        assertThat(harness.board()).doesNotContain(hash);
        assertThat(csaba.press("Fair dice").privately()).contains(hash);
        int callsBeforeTheEnd = harness.calls.size();
        anna.slash("supersix end");
        String proof = csaba.press("Fair dice").privately();
        String seed = find("\\b[0-9a-f]{32}\\b", proof);
        StringWriter out = new StringWriter();

        InProcess.execute(
                new PrintWriter(out),
                new PrintWriter(out),
                "supersix",
                "verify",
                "--seed",
                seed,
                "--id",
                "" + id,
                "--rolls",
                "8");

        assertThat(proof).contains("" + id, hash);
        assertThat(out.toString()).contains(hash);
        assertThat(anna.press("Review").privately())
                .contains(StringUtils.substringAfter(out.toString(), "Dice: ").strip(), "estimates");
        assertThat(harness.calls.subList(0, callsBeforeTheEnd))
                .noneMatch(call -> call.body().toString().contains(seed));
        assertThat(anna.press("Rematch").publicly())
                .containsPattern("[0-9a-f]{64}")
                .doesNotContain(hash);
    }

    private static String find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
