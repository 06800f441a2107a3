package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.SavedEvening;
import parlour.harness.TestClock;

/** What format 7 could leave half done is finished after the upgrade, once. */
@Tag("both")
class UnfinishedAtUpgradeTest extends EndToEnd {
    private SavedEvening evening;
    private Instant savedAt;

    @Override
    protected TestClock clock() {
        return new TestClock(SavedEvening.BUILT_AT);
    }

    @Override
    protected void prepare() throws Exception {
        evening = new SavedEvening(harness);
        savedAt = evening.restore(SavedEvening.FOLDER.resolve("b58e5b0"), harness.stored);
        harness.clock.advance(Duration.between(SavedEvening.BUILT_AT, savedAt));
        leaveTheDailyPostUnnoted();
        leaveAWelcomeTried();
        leaveThePlanPinging();
        setAsideTheDuelsGameAndThePuzzle();
    }

    private void leaveTheDailyPostUnnoted() {
        harness.stored.execute("DELETE FROM daily_message");
        harness.stored.execute(
                "UPDATE daily_post SET posted_at = 0, due_at = 0, sending_since = ?",
                SavedEvening.BUILT_AT.toEpochMilli());
    }

    private void leaveAWelcomeTried() {
        Map.of("for", savedAt.toEpochMilli(), "in", harness.games.id(), "at", savedAt)
                .forEach((name, value) -> harness.stored.execute(
                        "INSERT INTO server_setting (guild_id, name, value) VALUES (?, ?, ?)",
                        harness.server.id(),
                        "welcome-tried-" + name,
                        value.toString()));
    }

    private void leaveThePlanPinging() {
        long channel = evening.room("plan").id();
        harness.stored.execute("UPDATE game SET channel_id = ?, parent_id = ? WHERE kind = 'night'", channel, channel);
        for (String fact : List.of("due", "opened")) {
            harness.stored.execute(
                    "INSERT INTO fact SELECT id, facts + 1, 0, ?, '{}' FROM game WHERE kind = 'plan'", fact);
            harness.stored.execute("UPDATE game SET facts = facts + 1, revision = revision + 1,"
                    + " deadline = 0, wake_at = 0 WHERE kind = 'plan'");
        }
    }

    private void setAsideTheDuelsGameAndThePuzzle() {
        harness.stored.execute(
                "UPDATE game SET set_aside_at = 1, ended_at = 1 WHERE kind <> 'duel' AND channel_id IN (?, ?)",
                evening.room("duel").id(),
                evening.room("ladder").id());
        harness.stored.execute(
                "INSERT INTO puzzle_list SELECT id, guild_id, 'cold' FROM game WHERE channel_id = ?",
                evening.room("ladder").id());
    }

    @Test
    void eachPostGoesOutOnceAndNothingWaitsForAGameThatWasSetAside() {
        harness.pass(Duration.ofMinutes(1));
        harness.pass(Duration.ofMinutes(15));

        assertThat(harness.publicPosts(evening.room("daily"))).hasSize(1);
        assertThat(harness.query(Long.class, "SELECT message_id FROM daily_message"))
                .containsExactly(harness.board(evening.room("daily")).id());
        assertThat(harness.publicPosts(harness.games))
                .singleElement()
                .matches(post -> FakeServer.labels(post).contains("Set up"));
        assertThat(harness.publicPosts(evening.room("plan")))
                .filteredOn(post -> post.text().contains("starts now"))
                .hasSize(1);
        assertThat(harness.query(String.class, "SELECT kind FROM outbox")).isEmpty();
        assertThat(harness.query(String.class, "SELECT name FROM server_setting"))
                .noneMatch(name -> name.contains("tried"));

        assertThat(harness.query(Long.class, "SELECT game_id FROM puzzle_list")).isEmpty();
        assertThat(blanka.in(evening.room("duel"))
                        .slash("duel", "opponent", csaba.person(), "game", "ladder")
                        .publicly())
                .contains("do you accept?");
    }
}
