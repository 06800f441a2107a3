package parlour.discord.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.TestMember;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.rest.Fault;

/** More work than the bot, or Discord, can take at once. */
class BusyTest extends EndToEnd {
    @Test
    void theExcessIsToldBusyAndChangesNothing() {
        harness.expectTrouble();
        superSix(blanka);
        List<TestMember> crowd = IntStream.range(0, 20)
                .mapToObj(number -> harness.member("Member " + number))
                .toList();
        CompletableFuture<Void> released = new CompletableFuture<>();
        harness.discord.faults().inject("POST interactions", 128, new Fault.Waits(() -> released, true));
        IntStream.range(0, 128)
                .forEach(number -> crowd.get(number % 20).begin("stats").awaitCallback());
        Exchange queued = anna.begin("stats");
        await().pollDelay(Duration.ofMillis(1_100)).until(() -> true);
        List<String> facts = harness.facts();

        Exchange excess = anna.tap(harness.board(harness.games), "Roll");
        assertThat(excess.awaitCallback()).isPresent();
        released.complete(null);

        assertThat(anna.answer(excess).privately()).contains("busy");
        assertThat(anna.answer(queued).privately()).contains("No finished game");
        assertThat(harness.facts()).isEqualTo(facts);
        assertThat(harness.log()).containsOnlyOnce("Too busy");
        roll(anna, 1);
        assertThat(harness.board()).contains("Anna rolled");
    }
}
