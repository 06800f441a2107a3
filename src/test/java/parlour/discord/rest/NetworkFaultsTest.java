package parlour.discord.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Post;

/** A Discord that is slow, fails or drops the line. */
class NetworkFaultsTest extends EndToEnd {
    /** The turn of every Super Six board, in the order in which members saw them. */
    private final List<Integer> turnsShown = new CopyOnWriteArrayList<>();

    @Override
    protected void prepare() {
        harness.expectTrouble();
        Pattern roll = Pattern.compile(":roll:\\d+:(\\d+)");
        harness.discord
                .posts()
                .watch(post -> roll.matcher(post.body().toString())
                        .results()
                        .forEach(id -> turnsShown.add(Integer.valueOf(id.group(1)))));
    }

    static Stream<Fault> faults() {
        return Stream.of(
                new Fault.Fails(429, 0),
                new Fault.Fails(500, 0),
                new Fault.Fails(502, 0),
                new Fault.Resets(false),
                new Fault.Resets(true));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFailedAnswerLosesAndDoublesNothing(Fault fault) {
        superSix(blanka);
        TestMember guesser = csaba.in(harness.lounge);
        harness.chance.code("ABCD");
        guesser.slash("mastermind quick");
        harness.chance.dice(6);

        harness.discord.faults().inject("POST interactions", 1, fault);
        anna.tap(harness.board(harness.games), "Roll");
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());
        harness.discord.faults().inject("POST interactions", 1, fault);
        guesser.begin("mastermind guess", "code", "AAAA");
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());
        harness.settle();

        assertThat(harness.facts()).containsOnlyOnce("stepped", "guessed");
        assertThat(harness.board()).contains("Anna **2**");
        assertThat(harness.boards(harness.lounge))
                .singleElement()
                .matches(post -> post.text().contains("19 guesses left"));
        // Sending a callback again after a broken connection is JDA's doing, and harmless.
        harness.brokenRules.removeIf(
                rule -> fault instanceof Fault.Resets && rule.contains("already been acknowledged"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFailedPostIsRepeatedAndLeavesOneBoard(Fault fault) {
        harness.discord.posts().delete(anna.slash("mastermind quick").post());
        harness.discord.faults().inject("POST channels", fault instanceof Fault.Resets ? 5 : 1, fault);

        harness.pass(Duration.ofHours(24));
        IntStream.range(0, 6).forEach(retry -> harness.passSeconds(16));

        assertThat(harness.publicPosts(harness.games))
                .singleElement()
                .matches(post -> post.text().contains("Time ran out"));
    }

    @Test
    void anOlderBoardNeverReplacesANewerOne() {
        superSix(blanka);
        harness.chance.dice(1, 2, 3);
        CompletableFuture<Void> released = new CompletableFuture<>();
        harness.discord.faults().inject("PATCH", 1, new Fault.Waits(() -> released, false));

        harness.clock.advance(Duration.ofSeconds(60));
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());
        Stream.of(blanka, anna)
                .forEach(player -> assertThat(player.begin("supersix roll").awaitCallback())
                        .isPresent());
        assertThat(harness.board()).contains("All holes free");
        released.complete(null);
        harness.settle();

        assertThat(turnsShown).startsWith(1, 2, 4).doesNotContain(3);
        assertThat(harness.boards(harness.games))
                .singleElement()
                .extracting(Post::text)
                .asString()
                .contains("Anna rolled **3**");
    }

    @Test
    void withTwoSecondsOfLatencyEveryGuessIsAcknowledgedAndShown() {
        quickMastermind("ABCD");
        harness.discord.faults().inject("POST interactions", 2, Fault.Waits.of(Duration.ofSeconds(2), false));

        List<Exchange> guesses = List.of(
                blanka.begin("mastermind guess", "code", "AAAA"), csaba.begin("mastermind guess", "code", "BBBB"));

        guesses.forEach(anna::answer);
        assertThat(harness.boards(harness.games)).hasSize(1);
        assertThat(harness.board()).contains("18 guesses left");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aLateBoardIsNotDoubledByABrokenConnection(int resets) {
        quickMastermind("ABCD");
        Answer pad = blanka.press("Keypad");
        Stream.of("A", "A", "B", "B").forEach(pad::press);
        harness.discord.faults().inject("POST (channels|webhooks)", resets, new Fault.Resets(true));

        pad.press("Send");
        IntStream.range(0, 6).forEach(retry -> harness.passSeconds(16));

        assertThat(harness.discord.faults().areSpent()).isTrue();
        assertThat(harness.boards(harness.games))
                .singleElement()
                .matches(post -> post.text().contains("19 guesses"));
    }

    @Test
    void aMoveMadeWhileTheGatewayIsDownArrivesOnceWhenItResumes() {
        superSix(blanka);
        harness.chance.dice(6);

        harness.discord.gateway().drop(true);
        anna.slash("supersix roll");

        assertThat(harness.facts()).containsOnlyOnce("stepped");
        assertThat(harness.discord.gateway().connections()).isEqualTo(2);
    }

    @Test
    void afterALongDropWithoutResumeTheBotFindsTheMovedGatewayAndNobodyHasLostATurn() {
        superSix(blanka);
        harness.discord.faults().inject("GET gateway", 1, new Fault.Fails(502, 0));
        harness.discord.gateway().move();
        harness.discord.gateway().drop(false);
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());

        harness.pass(Duration.ofHours(1));
        String renewed = "<t:" + harness.clock.instant().plusSeconds(60).getEpochSecond();
        FakeServer.eventually(() -> assertThat(harness.board()).contains(renewed));

        assertThat(harness.facts()).doesNotContain("stepped");
        roll(anna, 1);
        assertThat(turnsShown).isSorted().endsWith(2);
    }

    @Test
    void aTokenThatIsResetEndsTheRunWithAPlainMessage() {
        harness.discord.gateway().closeAll(4004);

        assertThatThrownBy(harness.bot().runtime()::awaitEnd).hasMessageContaining("rejected the token");
    }
}
