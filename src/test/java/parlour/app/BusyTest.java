package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.sandbox.Exchange;
import parlour.sandbox.Fault;
import parlour.sandbox.Room;

/** More work than the bot, or Discord, can take at once. */
class BusyTest extends EndToEnd {
    @Test
    void theExcessIsToldBusyAndChangesNothing() {
        evening.expectTrouble();
        superSix(blanka);
        List<Guest> crowd = IntStream.range(0, 20)
                .mapToObj(number -> evening.guest("Member " + number))
                .toList();
        CompletableFuture<Void> released = new CompletableFuture<>();
        evening.discord.faults().inject("POST interactions", 128, new Fault.Waits(() -> released, true));
        IntStream.range(0, 128)
                .forEach(number -> crowd.get(number % 20).begin("stats").awaitCallback());
        Exchange queued = anna.begin("stats");
        await().pollDelay(Duration.ofMillis(1_100)).until(() -> true);
        List<String> facts = evening.facts();

        Exchange excess = anna.tap(evening.board(evening.games), "Roll");
        assertThat(excess.awaitCallback()).isPresent();
        released.complete(null);

        assertThat(anna.answer(excess).privately()).contains("busy");
        assertThat(anna.answer(queued).privately()).contains("No finished game");
        assertThat(evening.facts()).isEqualTo(facts);
        assertThat(evening.log()).containsOnlyOnce("Too busy");
        roll(anna, 1);
        assertThat(evening.board()).contains("@Anna rolled");
    }

    @Test
    void afterARestartOnlyChangedBoardsAreRepaintedThirtyASecond() {
        for (int number = 0; number < 70; number++) {
            Guest host = evening.guest("Host " + number)
                    .in(evening.world.addChannel(evening.server, Room.Kind.TEXT, "room-" + number));
            host.slash("supersix start");
            host.slash("mastermind quick");
        }
        evening.stopBot();
        evening.pass(Duration.ofMinutes(5));
        evening.calls.clear();
        LongSupplier edits = () -> evening.calls.stream()
                .filter(call -> call.method().equals("PATCH"))
                .count();

        evening.startBot();
        assertThat(edits.getAsLong()).isEqualTo(30);
        IntStream.range(0, 5).forEach(second -> evening.passSeconds(1));
        assertThat(edits.getAsLong()).isEqualTo(70);
    }
}
