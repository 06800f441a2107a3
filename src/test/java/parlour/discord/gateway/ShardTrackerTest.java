package parlour.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import parlour.discord.background.Servers;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;

class ShardTrackerTest extends EndToEnd {
    /** The first new session leaves its chores waiting. They run while JDA has dropped the servers of the second. */
    @Test
    void choresThatRunDuringALostSessionCloseNoGame() {
        harness.expectTrouble();
        superSix(blanka);
        CompletableFuture<Void> timers = harness.holdTimers();
        harness.discord.gateway().drop(false);
        FakeServer.eventually(
                () -> assertThat(harness.discord.gateway().connections()).isEqualTo(2));
        harness.awaitEvents();

        harness.discord.gateway().drop(false);
        FakeServer.eventually(
                () -> assertThat(harness.bot().runtime().vitals().servers()).isZero());
        synchronized (harness.world) {
            Servers servers = harness.bot().runtime().servers();
            assertThat(servers.hasTheBot(harness.server.id())).isFalse();
            assertThat(servers.hasRemovedTheBot(harness.server.id())).isFalse();
            timers.complete(null);
            harness.bot().runtime().settle(Duration.ZERO);
        }
        FakeServer.eventually(
                () -> assertThat(harness.bot().runtime().vitals().isConnected()).isTrue());
        harness.sync();

        assertThat(harness.facts()).doesNotContain("closed");
        roll(anna, 1);
    }
}
