package parlour.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.sandbox.rest.Fault;

class CommandRegistrationTest extends EndToEnd {
    private static final String OVERWRITE = "PUT applications";

    private void restartInto(int times, Fault fault) {
        harness.expectTrouble();
        harness.discord.faults().inject(OVERWRITE, times, fault);
        harness.calls.clear();
        harness.restart();
    }

    private long tries() {
        return harness.calls.stream()
                .filter(call -> call.line().startsWith(OVERWRITE))
                .count();
    }

    @Test
    void aRefusalIsLoggedAndRetriedWithAGrowingPauseWhileGamesGoOn() {
        List<Integer> pauses = List.of(30, 60, 120, 240, 480, 960, 1_920, 3_600, 3_600);
        restartInto(pauses.size(), new Fault.Fails(400, 50_240));

        assertThat(harness.log()).contains("50240: Injected", "Activities").doesNotContain("network");
        quickMastermind("ABCD");
        assertThat(blanka.guess("ABCD").publicly()).contains("wins");

        for (int at = 0; at < pauses.size(); at++) {
            harness.passSeconds(pauses.get(at) - 1);
            assertThat(tries()).isEqualTo(at + 1);
            harness.passSeconds(1);
            assertThat(tries()).isEqualTo(at + 2);
        }
        assertThat(harness.log()).containsOnlyOnce("now registered");
        harness.passSeconds(86_400);
        assertThat(tries()).isEqualTo(pauses.size() + 1);
    }

    /** JDA would itself repeat a 500 or a 502 for 7 seconds, before it failed in the same way. */
    @Test
    void aServerErrorIsRetriedToo() {
        restartInto(1, new Fault.Fails(501, 0));
        assertThat(harness.log()).contains("HTTP status 501");

        harness.passSeconds(30);
        assertThat(harness.log()).contains("now registered");
    }
}
