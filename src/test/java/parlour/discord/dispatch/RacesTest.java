package parlour.discord.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Upload;
import parlour.store.Database;

/** Things that arrive twice, together, or from the wrong person. */
class RacesTest extends EndToEnd {
    /** Holds the writer until every one of the moves waits for it, so each was taken in before any was made. */
    private List<Answer> together(Supplier<List<Exchange>> moves) {
        Database database = harness.bot().database();
        CompletableFuture<Void> released = harness.holdWriter();
        List<Exchange> sent = moves.get();
        FakeServer.eventually(() -> assertThat(database.queuedWrites()).isGreaterThanOrEqualTo(sent.size()));
        released.complete(null);
        return sent.stream().map(anna::answer).toList();
    }

    @Test
    void aDoubleTapIsOneRollEvenWhenASixKeepsTheTurn() {
        superSix(blanka);
        Post board = harness.board(harness.games);
        harness.chance.dice(6, 6);

        CompletableFuture<Void> released = harness.holdWriter();
        List<Exchange> taps = List.of(anna.tap(board, "Roll"), anna.tap(board, "Roll"));
        harness.awaitEvents();
        released.complete(null);
        taps.forEach(anna::answer);

        assertThat(harness.facts()).containsOnlyOnce("stepped");
        assertThat(harness.board()).contains("Anna **2**", "@Anna to roll");
    }

    @Test
    void anEventDeliveredTwiceIsOneMove() {
        harness.discord.gateway().setDuplicating(true);
        superSix(blanka);
        harness.chance.dice(6, 6);
        anna.slash("supersix roll");
        anna.in(harness.lounge).slash("mastermind start");

        assertThat(anna.dm("ABCD").text()).contains("Your code is set");
        harness.sync();
        assertThat(anna.lastDm().text()).contains("Your code is set");
        assertThat(harness.facts()).containsExactly("opened", "joined", "started", "stepped", "opened", "code-set");
    }

    @Test
    void twoRightGuessesTogetherHaveOneWinner() {
        quickMastermind("FACE");

        List<Answer> guesses = together(() -> Stream.of(blanka, csaba)
                .map(it -> it.begin("mastermind guess", "code", "FACE"))
                .toList());

        assertThat(guesses)
                .filteredOn(answer -> answer.posts().stream().allMatch(Post::isPrivate))
                .hasSize(1);
        assertThat(harness.query(Integer.class, "SELECT place FROM result")).containsExactly(1);
        assertThat(harness.boards(harness.games)).hasSize(1);
    }

    @Test
    void twoStartsTogetherMakeOneGame() {
        together(() ->
                Stream.of(blanka, csaba).map(it -> it.begin("supersix start")).toList());

        assertThat(harness.facts()).containsExactly("opened");
        assertThat(harness.boards(harness.games)).hasSize(1);
    }

    @Test
    void fourKindsOfWrongPressGetFourPrivateAnswersAndChangeNothing() {
        superSix(blanka);
        Post stale = harness.board(harness.games);
        roll(anna, 6);
        List<String> facts = harness.facts();
        String board = harness.board();

        assertThat(blanka.press("Roll").privately()).contains("not your turn", "Anna");
        assertThat(csaba.press("Roll").privately()).contains("not playing");
        assertThat(anna.press(stale, "Roll").privately()).contains("earlier roll");
        assertThat(harness.facts()).isEqualTo(facts);
        assertThat(harness.board()).isEqualTo(board);

        roll(anna, 6, 6);
        assertThat(anna.press(stale, "Roll").privately()).contains("game is over");
        assertThat(harness.facts()).hasSize(facts.size() + 2);
    }

    @Test
    void aFloodIsToldToSlowDownAndOthersAreUnaffected() {
        IntStream.range(0, 60)
                .forEach(number -> assertThat(anna.guess("ABCD").privately()).contains("No game"));

        assertThat(anna.slash("mastermind quick").privately()).contains("slow down");
        assertThat(blanka.slash("mastermind quick").publicly()).contains("20 guesses left");
        harness.passSeconds(10);
        assertThat(anna.guess("ABCD").publicly()).contains("19 guesses left");
    }

    @Test
    void aFloodOfDmsGetsOneWarning() {
        IntStream.range(0, 100).forEach(number -> anna.client().say(anna.dms(), "spam"));
        harness.sync();

        assertThat(harness.publicPosts(anna.dms()))
                .filteredOn(post -> post.author().bot())
                .hasSize(61)
                .filteredOn(post -> post.text().contains("slow down"))
                .hasSize(1);
        assertThat(blanka.dm("hello").text()).contains("/practice");
    }

    @Test
    void oneMembersWordListsHoldUpNobodyElse() {
        Upload words = new Upload("words.txt", "cold cord".getBytes(UTF_8));
        CompletableFuture<Void> released = new CompletableFuture<>();
        harness.discord.faults().inject("GET /attachments", 1, new Fault.Waits(() -> released, false));
        List<Exchange> lists = Stream.generate(() -> anna.begin("ladder next", "word", "cold", "words", words))
                .limit(3)
                .toList();

        Exchange other = blanka.begin("ladder next", "word", "cold");

        assertThat(new Answer(blanka, other).privately()).contains("one step away");
        assertThat(new Answer(anna, lists.get(2)).privately()).contains("slow down");
        released.complete(null);
        assertThat(anna.answer(lists.get(1)).privately()).contains("1 word is");
    }

    /** The first tap is held up on its way back, and the later ones would overtake it. */
    @Test
    void twoQuickKeypadTapsAreStoredAndShownInTheirOrder() {
        quickMastermind("ABCD");
        Answer pad = blanka.press("Keypad");
        CompletableFuture<Void> released = new CompletableFuture<>();
        harness.discord.faults().inject("POST interactions", 1, new Fault.Waits(() -> released, false));
        Exchange first = blanka.tap(pad.post(), "A");
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());

        List<Exchange> later =
                Stream.of("B", "C", "D").map(key -> blanka.tap(pad.post(), key)).toList();
        harness.awaitEvents();
        released.complete(null);
        blanka.answer(first);
        later.forEach(blanka::answer);

        assertThat(pad.privately()).containsPattern("A \\S+B \\S+C \\S+D");
        pad.press("Send");
        assertThat(harness.board()).contains("Blanka wins");
    }

    @Test
    void aMembersTapWaitsForTheirEarlierCommand() {
        quickMastermind("ABCD");
        Answer pad = blanka.press("Keypad");
        CompletableFuture<Void> released = harness.holdWriter();
        Exchange guess = blanka.begin("mastermind guess", "code", "AAAA");
        blanka.tap(pad.post(), "A");
        harness.awaitEvents();

        released.complete(null);
        blanka.answer(guess);

        assertThat(pad.privately()).contains("19 guesses left");
    }
}
