package parlour.games.ladder.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.TestMember;
import parlour.sandbox.world.Upload;

class PuzzlePlayTest extends EndToEnd {
    private void coldToWarm() {
        assertThat(anna.slash("ladder puzzle", "from", "cold", "to", "warm").publicly())
                .contains("COLD → WARM", "Par: 4");
    }

    private String table() {
        return harness.read(harness.publicPosts(harness.games).get(0));
    }

    private static Answer answer(TestMember member, String chain) {
        return member.slash("ladder answer", "ladder", chain);
    }

    @Test
    void aMemberClimbsAWordAtATimeWithUndoAndHints() {
        coldToWarm();
        Answer pad = blanka.press("Play");
        pad.press("Add word").submit("bold");
        pad.press("Undo");
        pad.press("Add word").submit("Cord\ncard → warm");
        assertThat(pad.privately())
                .contains("`C A R D` ▫\uFE0F🟩🟩▫\uFE0F", "CARD → WARM changes 2 letters")
                .doesNotContain("B O L D");
        assertThat(pad.press("Add word").submit("carz").privately()).contains("not in the dictionary");

        harness.discord.posts().delete(pad.post());
        harness.restart();
        Answer again = blanka.press("Play");
        again.press("Hint").press("Confirm");
        again.press("Hint");
        assertThat(again.privately()).contains("Try **WARD**", "2 steps to go");
        again.press("Add word").submit("ward");

        assertThat(again.privately()).contains("Done in 4 steps", "on par");
        assertThat(table()).contains("Blanka · 4 steps · 💡1").doesNotContain("CORD", "WARD");
    }

    @Test
    void finishersAreRankedByStepsThenHintsThenTimeAndTheirRoutesShownAtTheClose() {
        coldToWarm();
        TestMember dora = harness.member("Dora");
        answer(anna, "cold cord card ward warm");
        answer(dora, "bold, bald, bard, ward");
        blanka.press("Play").press("Hint").press("Confirm");
        answer(blanka, "cord word worm warm");
        harness.passSeconds(5);
        answer(csaba, "cold -> cord -> word -> ward");
        assertThat(answer(csaba, "cord").privately()).contains("You have finished");

        harness.pass(Duration.ofMinutes(10));

        assertThat(table())
                .containsSubsequence(
                        "A shortest ladder",
                        "Anna · 4 steps, just for fun",
                        "`1` Csaba",
                        "COLD → CORD → WORD → WARD → WARM",
                        "`2` Blanka",
                        "`3` Dora · 5 steps");
    }

    @Test
    void aRareWordCanBeatParAndARudeOneIsNotRepeated() {
        assertThat(anna.slash("ladder puzzle", "from", "fish", "to", "bird").publicly())
                .contains("Par: 6");
        assertThat(answer(blanka, "bish bisk birk").privately()).contains("under par");
        anna.slash("ladder end");
        anna.slash("ladder puzzle", "from", "crab", "to", "trap");
        answer(blanka, "crap");

        assertThat(anna.slash("ladder end").publicly()).contains("CRAB → •••• → TRAP");
    }

    @Test
    void puzzlesAreGeneratedOrCheckedToBeSolvable() {
        assertThat(anna.slash("ladder puzzle", "from", "cold").privately()).contains("both “from” and “to”");
        assertThat(anna.slash("ladder puzzle", "from", "zzzq", "to", "cold").privately())
                .contains("no ladder");
        assertThat(anna.slash("ladder puzzle", "language", "hungarian", "length", 6)
                        .privately())
                .contains("3 to 4 letters");
        assertThat(anna.slash("ladder puzzle", "length", 5, "difficulty", "hard")
                        .publicly())
                .containsPattern("[A-Z]{5} → [A-Z]{5}\\nPar: \\d");
        assertThat(anna.in(harness.lounge)
                        .slash("ladder puzzle", "language", "hungarian", "from", "tűz", "to", "váz")
                        .publicly())
                .contains("TŰZ → VÁZ");
    }

    @Test
    void theSolverHoldsBackWhatWouldSpoilAnOpenPuzzle() {
        TestMember elsewhere = blanka.in(harness.lounge);
        Answer earlier = elsewhere.slash("ladder solve", "from", "cold", "to", "warm");
        coldToWarm();
        answer(csaba, "cord card ward");

        assertThat(earlier.press("Share").privately()).contains("cannot be shared");
        assertThat(elsewhere.slash("ladder check", "ladder", "cord card ward").privately())
                .contains("give away");
        assertThat(FakeServer.labels(elsewhere
                        .slash("ladder solve", "from", "fish", "to", "dish")
                        .post()))
                .containsExactly("Share");
        assertThat(FakeServer.labels(csaba.slash("ladder solve", "from", "cold", "to", "warm")
                        .post()))
                .isEmpty();
        Answer held = elsewhere.slash("ladder solve", "from", "bold", "to", "worm");
        assertThat(held.privately()).contains("give away").doesNotContain("steps");
        held.press("Show it anyway");
        assertThat(held.privately()).contains("BOLD → WORM");
        assertThat(FakeServer.labels(held.post())).isEmpty();
        answer(blanka, "cord card ward");
        assertThat(table()).contains("Blanka · 4 steps · 💡1");
    }

    @Test
    void anAdminAllowsAndBlocksWordsForTheirServer() {
        assertThat(anna.slash("settings words", "action", "block", "word", "cord")
                        .privately())
                .contains("Manage Server");
        harness.moderator.slash("settings words", "action", "block", "word", "Cord");
        harness.moderator.slash("settings words", "action", "allow", "word", "colz");

        assertThat(anna.slash("ladder next", "word", "cold").privately())
                .contains("COL__**Z**__")
                .doesNotContain("CO__**R**__D");
        assertThat(anna.slash("ladder check", "ladder", "cold cord").privately())
                .contains("not in the dictionary");
        harness.moderator.slash("settings words", "action", "reset", "word", "cord");
        assertThat(anna.slash("ladder check", "ladder", "cold cord").privately())
                .contains("valid");
    }

    @Test
    void aListThatIsTooLargeIsRefusedBeforeItIsFetched() {
        Upload large = new Upload("words.txt", new byte[(10 << 20) + 1]);

        assertThat(anna.slash("ladder next", "word", "cold", "words", large).privately())
                .contains("limit is 10 MiB");
    }

    @Test
    void aStrayWordOrABrokenRestartCostsNoRungs() {
        coldToWarm();
        Answer pad = answer(blanka, "cord card");

        assertThat(pad.press("Add word").submit("bold").privately()).contains("CARD → BOLD");
        assertThat(pad.press("Add word").submit("cold bold zzzz").privately()).contains("BOLD → ZZZZ");
        assertThat(blanka.press("Play").privately()).contains("Change one letter of CARD");
        assertThat(answer(blanka, "cold bold").privately()).contains("Change one letter of BOLD");
    }

    @Test
    void aNewPuzzleMayNotGiveAwayAnOpenOneOrCarryARudeWordOfAnyLanguage() {
        coldToWarm();
        TestMember elsewhere = blanka.in(harness.lounge);

        assertThat(elsewhere
                        .slash("ladder puzzle", "from", "cord", "to", "ward")
                        .privately())
                .contains("give away");
        assertThat(elsewhere
                        .slash("ladder puzzle", "language", "hungarian", "from", "fart", "to", "kert")
                        .privately())
                .contains("will not post");
        assertThat(blanka.slash("ladder puzzle", "from", "cord", "to", "ward").privately())
                .contains("already running");
    }

    @Test
    void theFormShowsTheLadderAndTheTargetAndARefusalSaysOnlyWhatIsWrong() {
        coldToWarm();
        Answer pad = answer(blanka, "cord");
        Answer form = pad.press("Add word");

        assertThat(form.modal().toString()).contains("C O L D", "C O R D", "W A R M");
        assertThat(form.modal().findValue("style").asInt()).as("one line").isOne();
        assertThat(form.submit("qord").privately())
                .contains("QORD is not in the dictionary.")
                .doesNotContain("breaks", "Dictionary");
    }

    @Test
    void oneWhoGivesUpIsNotWaitedForAndCannotDenyTheWin() {
        anna.slash("night start");

        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        Answer pad = blanka.press("Play");
        csaba.press("Play");

        pad.press("Give up").press("Cancel");
        pad.press("Give up").press("Confirm");
        assertThat(answer(blanka, "cord").privately()).contains("given up");
        answer(csaba, "cord card ward");

        assertThat(harness.read(harness.postWith("Csaba wins"))).contains("Blanka · did not arrive");
    }
}
