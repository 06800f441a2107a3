package parlour.features.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.harness.Answer;
import parlour.harness.EndToEnd;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Right;

/** What {@code /settings show} tells an admin about a channel that does not work. */
class ChannelTroubleTest extends EndToEnd {
    private Answer show() {
        return harness.moderator.slash("settings show");
    }

    private long posts() {
        return harness.calls.stream()
                .filter(call -> call.line().startsWith("POST channels"))
                .count();
    }

    @BeforeEach
    void postTheDailiesInAnHour() {
        harness.moderator.slash("settings daily", "channel", harness.lounge, "hour", 20);
    }

    @Test
    void aForbiddenPostIsNotSentIsShownAndGoesOutOnceItIsAllowed() {
        harness.expectTrouble();
        harness.world.denyBot(harness.lounge, Right.SEND_MESSAGES);
        harness.sync();

        IntStream.range(0, 3).forEach(hour -> harness.pass(Duration.ofHours(1)));

        assertThat(posts()).isZero();
        assertThat(show().privately()).contains("The post failed", "lack a permission", "Send Messages");
        assertThat(harness.log()).containsOnlyOnce("waits for a permission");
        harness.world.denyBot(harness.lounge);
        harness.sync();
        harness.pass(Duration.ofMinutes(10));
        assertThat(harness.publicPosts(harness.lounge)).hasSize(1);
        assertThat(show().privately()).doesNotContain("failed");
    }

    @Test
    void aPostThatDiscordRefusesIsShownAndWaitsForTheNextDay() {
        harness.expectTrouble();
        harness.discord.faults().inject("POST channels", 1, new Fault.Fails(400, 200_000));

        IntStream.range(0, 24).forEach(hour -> harness.pass(Duration.ofHours(1)));

        assertThat(posts()).isOne();
        assertThat(show().privately()).contains("The post failed", "200000");
        harness.pass(Duration.ofHours(1));
        assertThat(harness.publicPosts(harness.lounge)).hasSize(1);
    }

    @Test
    void theTestReallyTakesEachStepAndLeavesNothing() {
        String report = show().press("Test this channel").privately();

        assertThat(report.lines().filter(line -> line.startsWith("✅"))).hasSize(4);
        assertThat(harness.calls)
                .filteredOn(call -> call.path().startsWith("channels"))
                .map(call -> call.method() + call.files().size())
                .containsExactly("POST0", "PATCH0", "PATCH1", "DELETE0");
        assertThat(harness.publicPosts(harness.games)).isEmpty();
    }

    @Test
    void theTestGivesDiscordsAnswerToAStepThatFails() {
        harness.world.denyBot(harness.games, Right.ATTACH_FILES);
        assertThat(show().press("Test this channel").privately())
                .contains("❌ **Attach a file:**", "50013", "Missing Permissions", "✅ **Delete it:**");

        harness.world.denyBot(harness.games, Right.VIEW_CHANNEL);
        assertThat(show().press("Test this channel").privately())
                .contains("❌ **Post a message:**", "Missing Access")
                .doesNotContain("Edit it");
    }
}
