package parlour.app;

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
import parlour.sandbox.Exchange;
import parlour.sandbox.Fault;

/** A Discord that is slow, fails or drops the line. */
class NetworkFaultsTest extends EndToEnd {
    /** The turn of every Super Six board, in the order in which members saw them. */
    private final List<Integer> turnsShown = new CopyOnWriteArrayList<>();

    @Override
    void prepare() {
        evening.expectTrouble();
        Pattern roll = Pattern.compile(":roll:\\d+:(\\d+)");
        evening.discord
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
        Guest guesser = csaba.in(evening.lounge);
        evening.chance.code("ABCD");
        guesser.slash("mastermind quick");
        evening.chance.dice(6);

        evening.discord.faults().inject("POST interactions", 1, fault);
        anna.tap(evening.board(evening.games), "Roll");
        Club.eventually(() -> assertThat(evening.discord.faults().areSpent()).isTrue());
        evening.discord.faults().inject("POST interactions", 1, fault);
        guesser.begin("mastermind guess", "code", "AAAA");
        Club.eventually(() -> assertThat(evening.discord.faults().areSpent()).isTrue());
        evening.settle();

        assertThat(evening.facts()).containsOnlyOnce("stepped", "guessed");
        assertThat(evening.board()).contains("@Anna **2**");
        assertThat(evening.boards(evening.lounge))
                .singleElement()
                .matches(post -> post.text().contains("19 guesses left"));
        // Sending a callback again after a broken connection is JDA's doing, and harmless.
        evening.brokenRules.removeIf(
                rule -> fault instanceof Fault.Resets && rule.contains("already been acknowledged"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFailedPostIsRepeatedAndLeavesOneBoard(Fault fault) {
        evening.discord.posts().delete(anna.slash("mastermind quick").post());
        evening.discord.faults().inject("POST channels", fault instanceof Fault.Resets ? 5 : 1, fault);

        evening.pass(Duration.ofHours(24));
        IntStream.range(0, 6).forEach(retry -> evening.passSeconds(16));

        assertThat(evening.publicPosts(evening.games))
                .singleElement()
                .matches(post -> post.text().contains("expired"));
    }

    @Test
    void anOlderBoardNeverReplacesANewerOne() {
        superSix(blanka);
        evening.chance.dice(1, 2, 3);
        CompletableFuture<Void> released = new CompletableFuture<>();
        evening.discord.faults().inject("PATCH", 1, new Fault.Waits(() -> released, false));

        Stream.of(anna, blanka, anna)
                .forEach(player -> assertThat(player.begin("supersix roll").awaitCallback())
                        .isPresent());
        assertThat(evening.board()).contains("All holes free");
        released.complete(null);
        evening.settle();

        assertThat(turnsShown).containsExactly(1, 2, 4);
    }

    @Test
    void withTwoSecondsOfLatencyEveryGuessIsAcknowledgedAndShown() {
        quickMastermind("ABCD");
        evening.discord.faults().inject("POST interactions", 2, Fault.Waits.of(Duration.ofSeconds(2), false));

        List<Exchange> guesses = List.of(
                blanka.begin("mastermind guess", "code", "AAAA"), csaba.begin("mastermind guess", "code", "BBBB"));

        guesses.forEach(anna::answer);
        assertThat(evening.boards(evening.games)).hasSize(1);
        assertThat(evening.board()).contains("18 guesses left");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aLateBoardIsNotDoubledByABrokenConnection(int resets) {
        quickMastermind("ABCD");
        Answer pad = blanka.press("Keypad");
        Stream.of("A", "A", "B", "B").forEach(pad::press);
        evening.discord.faults().inject("POST (channels|webhooks)", resets, new Fault.Resets(true));

        pad.press("Send");
        IntStream.range(0, 6).forEach(retry -> evening.passSeconds(16));

        assertThat(evening.discord.faults().areSpent()).isTrue();
        assertThat(evening.boards(evening.games))
                .singleElement()
                .matches(post -> post.text().contains("19 guesses"));
    }

    @Test
    void aMoveMadeWhileTheGatewayIsDownArrivesOnceWhenItResumes() {
        superSix(blanka);
        evening.chance.dice(6);

        evening.discord.gateway().drop(true);
        anna.slash("supersix roll");

        assertThat(evening.facts()).containsOnlyOnce("stepped");
        assertThat(evening.discord.gateway().connections()).isEqualTo(2);
    }

    @Test
    void afterALongDropWithoutResumeTheBotFindsTheMovedGatewayAndNobodyHasLostATurn() {
        superSix(blanka);
        evening.discord.faults().inject("GET gateway", 1, new Fault.Fails(502, 0));
        evening.discord.gateway().move();
        evening.discord.gateway().drop(false);
        Club.eventually(() -> assertThat(evening.discord.faults().areSpent()).isTrue());

        evening.pass(Duration.ofHours(1));
        String renewed = "<t:" + evening.clock.instant().plusSeconds(60).getEpochSecond();
        Club.eventually(() -> assertThat(evening.board()).contains(renewed));

        assertThat(evening.facts()).doesNotContain("stepped");
        roll(anna, 1);
        assertThat(turnsShown).isSorted().endsWith(2);
    }

    @Test
    void aTokenThatIsResetEndsTheRunWithAPlainMessage() {
        evening.discord.gateway().closeAll(4004);

        assertThatThrownBy(evening.bot().chat()::awaitEnd).hasMessageContaining("rejected the token");
    }
}
