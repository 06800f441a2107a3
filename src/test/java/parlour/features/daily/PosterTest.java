package parlour.features.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Right;

/** An admin who changes the daily post while one is on its way. */
class PosterTest extends EndToEnd {
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    @BeforeEach
    void holdThePost() {
        harness.expectTrouble();
        harness.discord.faults().inject("POST channels", 1, new Fault.Waits(() -> released, false));
        change("channel", harness.lounge, "hour", 9);
        FakeServer.eventually(
                () -> assertThat(harness.discord.faults().areSpent()).isTrue());
    }

    private void change(Object... options) {
        new Answer(harness.moderator, harness.moderator.begin("settings daily", options)).privately();
    }

    @Test
    void aPostThatFindsItsChannelDeletedLeavesTheNewChannelOn() {
        harness.world.delete(harness.lounge);
        change("channel", harness.games);

        released.complete(null);
        harness.settle();
        harness.passSeconds(1);

        assertThat(harness.board()).contains("Dailies #1");
    }

    @Test
    void aPostThatFailsDoesNotPutOffTheNewChannels() {
        change("channel", harness.games);
        harness.world.denyBot(harness.lounge, Right.SEND_MESSAGES);

        released.complete(null);
        harness.settle();
        harness.passSeconds(1);

        assertThat(harness.board()).contains("Dailies #1");
    }

    @Test
    void aPostThatArrivesLeavesTheNewHourForTomorrow() {
        change("hour", 6);

        released.complete(null);
        harness.settle();
        harness.pass(Duration.ofHours(11));

        assertThat(harness.publicPosts(harness.lounge)).hasSize(2);
    }
}
