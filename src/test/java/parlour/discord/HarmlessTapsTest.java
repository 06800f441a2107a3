package parlour.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Post;

/** Double taps, slips of the finger, and commands that could mean two games. */
class HarmlessTapsTest extends EndToEnd {
    private List<Post> privatePosts(TestMember member) {
        return harness.discord.posts().seenBy(member.person(), member.room()).stream()
                .filter(Post::isPrivate)
                .toList();
    }

    private void doubleTap(TestMember member, Post post, String label) {
        List.of(member.tap(post, label), member.tap(post, label)).forEach(member::answer);
    }

    @Test
    void stopKeepsItsPlaceAndLeavingAsksFirst() {
        anna.slash("supersix start", "rules", "risk", "starter", blanka.person());
        csaba.press("Join");
        Post lobby = harness.board(harness.games);
        anna.press("Start");
        List<String> layout = FakeServer.labels(harness.board(harness.games));
        roll(blanka, 6);
        roll(csaba, 6);
        roll(anna, 6);
        roll(blanka, 6);
        assertThat(FakeServer.labels(harness.board(harness.games))).isEqualTo(layout);
        doubleTap(blanka, harness.board(harness.games), "Stop");
        assertThat(FakeServer.labels(harness.board(harness.games))).isEqualTo(layout);

        csaba.press(lobby, "Leave").press("Cancel");

        assertThat(privatePosts(csaba)).isEmpty();
        assertThat(harness.facts()).doesNotContain("left");
    }

    @Test
    void givingUpAndTheFirstHintAskFirst() {
        anna.slash("mastermind race");
        anna.press("Start");

        assertThat(anna.press("Give up").privately()).contains("Give up this race?");
        assertThat(anna.press("Play").press("Hint").privately()).contains("no points");
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        Answer question = anna.press("Play").press("Hint");
        assertThat(question.privately()).contains("no points");
        assertThat(question.press("Cancel").privately()).doesNotContain("no points", "Try");

        assertThat(harness.facts()).doesNotContain("gave-up", "hinted");
    }

    @Test
    void aDoubleTapOnSendHintOrReviewDoesItOnce() {
        quickMastermind("ABCD");
        doubleTap(csaba, harness.board(harness.games), "Hint");
        doubleTap(csaba, privatePosts(csaba).get(0), "Confirm");
        assertThat(privatePosts(csaba)).hasSize(1);
        Answer pad = blanka.press("Keypad");
        Stream.of("A", "B", "C", "D").forEach(pad::press);

        doubleTap(blanka, pad.post(), "Send");
        doubleTap(anna, harness.board(harness.games), "Review");

        assertThat(harness.facts()).containsOnlyOnce("hinted", "guessed");
        assertThat(privatePosts(blanka))
                .singleElement()
                .extracting(Post::text)
                .asString()
                .contains("Cracked")
                .doesNotContain("⚠");
        assertThat(privatePosts(anna)).hasSize(1);
    }

    @Test
    void aRefusalAppearsOnThePrivateBoardInPlaceOfTheLast() {
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");
        Answer pad = blanka.press("Play");
        pad.press("Add word").submit("colz");
        assertThat(pad.privately()).contains("COLZ is not in the dictionary");
        pad.press("Add word").submit("bird");
        assertThat(pad.privately()).containsOnlyOnce("⚠").contains("BIRD").doesNotContain("COLZ");
        pad.press("Add word").submit("cord card");
        assertThat(pad.privately()).doesNotContain("⚠");

        doubleTap(blanka, pad.post(), "Undo");

        assertThat(pad.privately()).contains("C O R D", "took nothing more off").doesNotContain("C A R D");
        assertThat(privatePosts(blanka)).hasSize(1);
    }

    @Test
    void aSlowPressSaysThatItIsWorkingUntilItIsAnswered() {
        crack(anna, blanka);
        CompletableFuture<Void> released = new CompletableFuture<>();
        IntStream.range(0, 2).forEach(thread -> harness.bot().runtime().jobs().whenFree(released::join));
        try {
            csaba.tap(harness.board(harness.games), "Review");
            FakeServer.eventually(() ->
                    assertThat(privatePosts(csaba)).anyMatch(post -> post.text().contains("Working")));
        } finally {
            released.complete(null);
        }
        harness.settle();

        assertThat(privatePosts(csaba))
                .singleElement()
                .extracting(Post::text)
                .asString()
                .contains("Skill");
    }

    @Test
    void theComputerPickerGoesWhenTheGameStartsOrAfterARestartWhenItIsPressed() {
        anna.slash("supersix start");
        blanka.press("Join");
        Answer outlived = blanka.press("Add computer");
        harness.restart();
        anna.press("Add computer").press("Good");

        anna.press("Start");
        outlived.press("Easy");

        assertThat(privatePosts(anna)).isEmpty();
        assertThat(privatePosts(blanka)).isEmpty();
    }

    @Test
    void aTypedGuessAsksWhichGameAndALateOneIsToldSo() {
        quickMastermind("ABCD");
        harness.chance.code("FFFF");
        blanka.slash("daily code");

        Answer question = blanka.guess("AABB");
        assertThat(FakeServer.labels(question.post())).containsExactly("This channel", "Daily code", "Cancel");
        assertThat(question.press("Daily code").privately()).contains("Daily code", "9 guesses left");
        assertThat(harness.board()).contains("20 guesses left");
        blanka.guess("ABCD").press("This channel");
        assertThat(harness.board()).contains("Blanka wins");

        assertThat(csaba.guess("ABCD").privately()).contains("just ended");
        assertThat(blanka.guess("CCDD").privately()).contains("just ended", "instead?");
        harness.pass(Duration.ofMinutes(11));
        assertThat(blanka.guess("EEEE").privately()).contains("8 guesses left");
    }

    @Test
    void aTypedLadderStartsNoDailyAndALateOneIsToldThatThePuzzleClosed() {
        anna.slash("daily ladder");
        assertThat(blanka.slash("ladder answer", "ladder", "cord").privately()).contains("No word ladder is open");
        anna.slash("ladder puzzle", "from", "cold", "to", "warm", "minutes", 1);
        harness.passSeconds(61);

        assertThat(blanka.slash("ladder answer", "ladder", "cord card").privately())
                .contains("has closed");
        assertThat(anna.slash("ladder answer", "ladder", "cord card").privately())
                .contains("has closed");
        assertThat(harness.query(Long.class, "SELECT member_id FROM daily_attempt"))
                .containsExactly(anna.person().id());
        assertThat(harness.facts()).doesNotContain("climbed");
    }

    @Test
    void aPickerThatCameLateGoesWithoutTakingTheBoardAlong() {
        anna.slash("supersix start");
        blanka.press("Join");
        CompletableFuture<Void> writer = harness.holdWriter();
        anna.begin("mastermind quick");
        Exchange late = anna.tap(harness.board(harness.games), "Add computer");
        assertThat(late.awaitCallback()).isPresent();
        writer.complete(null);
        harness.settle();
        Post lobby = harness.boards(harness.games).get(0);

        anna.press(lobby, "Start");

        assertThat(privatePosts(anna)).noneMatch(post -> post.text().contains("computer"));
        assertThat(harness.boards(harness.games)).anyMatch(post -> post.id() == lobby.id());
    }

    @Test
    void theLessonDoesNotSolveThePuzzle() {
        anna.slash("ladder puzzle", "from", "cold", "to", "warm");

        assertThat(blanka.press("How to play").privately()).contains("C O T").doesNotContain("C O R D");
    }
}
