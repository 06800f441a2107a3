package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.sandbox.Exchange;
import parlour.sandbox.Fault;
import parlour.sandbox.Post;
import parlour.sandbox.Upload;

/** Things that arrive twice, together, or from the wrong person. */
class RacesTest extends EndToEnd {
    @Test
    void aDoubleTapIsOneRollEvenWhenASixKeepsTheTurn() {
        superSix(blanka);
        Post board = evening.board(evening.games);
        evening.chance.dice(6, 6);

        List<Exchange> taps = List.of(anna.tap(board, "Roll"), anna.tap(board, "Roll"));
        taps.forEach(anna::answer);

        assertThat(evening.facts()).containsOnlyOnce("stepped");
        assertThat(evening.board()).contains("@Anna **2**", "@Anna to roll");
    }

    @Test
    void anEventDeliveredTwiceIsOneMove() {
        evening.discord.gateway().setDuplicating(true);
        superSix(blanka);
        evening.chance.dice(6, 6);
        anna.slash("supersix roll");
        anna.in(evening.lounge).slash("mastermind start");

        assertThat(anna.dm("ABCD").text()).contains("Your code is set");
        evening.sync();
        assertThat(anna.lastDm().text()).contains("Your code is set");
        assertThat(evening.facts()).containsExactly("opened", "joined", "started", "stepped", "opened", "code-set");
    }

    @Test
    void twoRightGuessesTogetherHaveOneWinner() {
        quickMastermind("FACE");

        List<Exchange> guesses = Stream.of(blanka, csaba)
                .map(it -> it.begin("mastermind guess", "code", "FACE"))
                .toList();

        assertThat(guesses.stream().map(anna::answer).toList())
                .filteredOn(answer -> answer.posts().stream().allMatch(Post::isPrivate))
                .hasSize(1);
        assertThat(evening.query(Integer.class, "SELECT place FROM result")).containsExactly(1);
        assertThat(evening.boards(evening.games)).hasSize(1);
    }

    @Test
    void twoStartsTogetherMakeOneGame() {
        Stream.of(blanka, csaba).map(it -> it.begin("supersix start")).toList().forEach(anna::answer);

        assertThat(evening.facts()).containsExactly("opened");
        assertThat(evening.boards(evening.games)).hasSize(1);
    }

    @Test
    void fourKindsOfWrongPressGetFourPrivateAnswersAndChangeNothing() {
        superSix(blanka);
        Post stale = evening.board(evening.games);
        roll(anna, 6);
        List<String> facts = evening.facts();
        String board = evening.board();

        assertThat(blanka.press("Roll").privately()).contains("not your turn", "@Anna");
        assertThat(csaba.press("Roll").privately()).contains("not playing");
        assertThat(anna.press(stale, "Roll").privately()).contains("earlier roll");
        assertThat(evening.facts()).isEqualTo(facts);
        assertThat(evening.board()).isEqualTo(board);

        roll(anna, 6, 6);
        assertThat(anna.press(stale, "Roll").privately()).contains("game is over");
        assertThat(evening.facts()).hasSize(facts.size() + 2);
    }

    @Test
    void aFloodIsToldToSlowDownAndOthersAreUnaffected() {
        IntStream.range(0, 60)
                .forEach(number -> assertThat(anna.guess("ABCD").privately()).contains("No game"));

        assertThat(anna.slash("mastermind quick").privately()).contains("slow down");
        assertThat(blanka.slash("mastermind quick").publicly()).contains("20 guesses left");
        evening.passSeconds(10);
        assertThat(anna.guess("ABCD").publicly()).contains("19 guesses left");
    }

    @Test
    void aFloodOfDmsGetsOneWarning() {
        IntStream.range(0, 100).forEach(number -> anna.client().say(anna.dms(), "spam"));
        evening.sync();

        assertThat(evening.publicPosts(anna.dms()))
                .filteredOn(post -> post.author().bot())
                .hasSize(61)
                .filteredOn(post -> post.text().contains("slow down"))
                .hasSize(1);
        assertThat(blanka.dm("hello").text()).contains("/mastermind start");
    }

    @Test
    void oneMembersWordListsHoldUpNobodyElse() {
        Upload words = new Upload("words.txt", "cold cord".getBytes(UTF_8));
        CompletableFuture<Void> released = new CompletableFuture<>();
        evening.discord.faults().inject("GET /attachments", 1, new Fault.Waits(() -> released, false));
        List<Exchange> lists = Stream.generate(() -> anna.begin("ladder next", "word", "cold", "words", words))
                .limit(3)
                .toList();

        Exchange other = blanka.begin("ladder next", "word", "cold");

        assertThat(new Answer(blanka, other).privately()).contains("one step away");
        assertThat(new Answer(anna, lists.get(2)).privately()).contains("slow down");
        released.complete(null);
        assertThat(anna.answer(lists.get(1)).privately()).contains("1 word is");
    }
}
