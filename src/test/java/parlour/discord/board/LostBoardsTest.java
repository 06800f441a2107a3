package parlour.discord.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.harness.EndToEnd;
import parlour.sandbox.rest.Fault;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Right;
import parlour.sandbox.world.Room;

/** Boards that cannot be reached the usual way, and channels that go. */
class LostBoardsTest extends EndToEnd {
    private static final Duration A_DAY = Duration.ofHours(24);

    private void assertOneBoardSaysExpired(Room room) {
        harness.pass(Duration.ofMinutes(30));
        assertThat(harness.publicPosts(room))
                .singleElement()
                .matches(post -> post.text().contains("Time ran out"));
    }

    private long running() {
        return harness.query(Long.class, "SELECT count(*) FROM game WHERE ended_at IS NULL")
                .get(0);
    }

    @Test
    void aTimerAfterTheTokensLifeEditsByTheChannel() {
        long board = anna.slash("mastermind quick").post().id();
        harness.pass(A_DAY);

        assertOneBoardSaysExpired(harness.games);
        assertThat(harness.board(harness.games).id()).isEqualTo(board);
    }

    @Test
    void aDeletedBoardIsPostedAnewOnce() {
        harness.discord.posts().delete(anna.slash("mastermind start").post());
        harness.pass(Duration.ofMinutes(10));

        assertOneBoardSaysExpired(harness.games);
    }

    @Test
    void aBoardThatMayNotBeEditedAgainIsPostedAnewOnce() {
        long old = anna.slash("mastermind quick").post().id();
        harness.discord.faults().setRetryAfter(3_600);
        harness.discord.faults().inject("PATCH channels", 100, new Fault.Fails(429, 30_046));
        harness.pass(A_DAY);

        assertOneBoardSaysExpired(harness.games);
        assertThat(harness.board(harness.games).id()).isNotEqualTo(old);
    }

    @ParameterizedTest
    @CsvSource({"2, true", "100, false"})
    void aShortWaitForTheEditQuotaIsWaitedOutUnlessItKeepsComing(int refusals, boolean kept) {
        long old = anna.slash("mastermind quick").post().id();
        harness.discord.faults().setRetryAfter(4);
        harness.discord.faults().inject("PATCH channels", refusals, new Fault.Fails(429, 30_046));
        harness.pass(A_DAY);
        assertNoMoreRequests(Duration.ofSeconds(1));

        IntStream.range(0, 3).forEach(wait -> harness.passSeconds(4));

        assertOneBoardSaysExpired(harness.games);
        assertThat(harness.board(harness.games).id() == old).isEqualTo(kept);
    }

    @Test
    void restartingATurnDoesNotMakeTheWaitForTheEditQuotaEndless() {
        superSix(blanka);
        long old = harness.board(harness.games).id();
        harness.restart();
        harness.discord.faults().setRetryAfter(4);
        harness.discord.faults().inject("PATCH channels", 100, new Fault.Fails(429, 30_046));
        harness.passSeconds(61);

        IntStream.range(0, 4).forEach(wait -> harness.passSeconds(4));

        assertThat(harness.board(harness.games).id()).isNotEqualTo(old);
    }

    @Test
    void aBoardInAnArchivedThreadIsPostedAnewOnce() {
        Room thread = harness.world.addThread(harness.games, "side table");
        anna.in(thread).slash("mastermind quick");
        harness.world.setArchived(thread, true);
        harness.sync();
        harness.restart();
        harness.pass(A_DAY);

        assertOneBoardSaysExpired(thread);
    }

    @Test
    void aStrayBoardGoesWhenItIsPressed() {
        anna.slash("supersix start");
        Post stray = harness.board(harness.games);
        harness.discord.faults().inject("DELETE", 2, new Fault.Fails(403, 50_013));
        anna.slash("supersix board");
        assertThat(harness.boards(harness.games)).hasSize(2);

        blanka.press(stray, "Join");

        assertThat(harness.boards(harness.games)).hasSize(1);
        assertThat(harness.board()).contains("Blanka");
    }

    @Test
    void deletingAChannelClosesItsGamesAndThoseOfItsThreads() {
        superSix(blanka);
        anna.in(harness.world.addThread(harness.games, "side table")).slash("mastermind quick");
        anna.in(harness.lounge).slash("mastermind quick");
        harness.world.delete(harness.games);
        harness.sync();

        assertThat(running()).isEqualTo(1);
        assertNoMoreRequests(Duration.ofHours(1));
    }

    @Test
    void aChannelDeletedDuringDowntimeIsFoundOut() {
        harness.expectTrouble();
        superSix(blanka);
        harness.stopBot();
        harness.world.delete(harness.games);
        harness.passSeconds(10);

        harness.startBot();
        harness.settle();

        assertThat(running()).isZero();
        assertNoMoreRequests(A_DAY);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void removingTheBotClosesTheServersGames(boolean duringDowntime) {
        superSix(blanka);
        if (duringDowntime) {
            harness.stopBot();
        }
        harness.world.removeBot(harness.server);
        if (duringDowntime) {
            harness.startBot();
        }
        harness.sync();

        assertThat(running()).isZero();
        assertNoMoreRequests(A_DAY);
    }

    @Test
    void aServerOutageClosesNothingAndCostsNoTurn() {
        superSix(blanka);
        harness.world.setAvailable(harness.server, false);
        harness.sync();
        IntStream.range(0, 10).forEach(hour -> harness.pass(Duration.ofHours(1)));
        harness.world.setAvailable(harness.server, true);
        harness.sync();
        harness.passSeconds(59);

        assertThat(harness.facts()).doesNotContain("stepped", "closed");
        roll(anna, 1);
    }

    @Test
    void aLongOutageDoesNotCountTowardsAWeekWithoutPermission() {
        superSix(blanka);
        harness.world.setAvailable(harness.server, false);
        harness.sync();
        harness.pass(Duration.ofDays(30));
        harness.world.denyBot(harness.games, Right.SEND_MESSAGES);
        harness.world.setAvailable(harness.server, true);
        harness.sync();
        harness.pass(Duration.ofDays(1));

        assertThat(harness.facts()).doesNotContain("closed");
    }

    @Test
    void aServerThatIsDownAtLoginKeepsItsGames() {
        superSix(blanka);
        harness.stopBot();
        harness.world.setAvailable(harness.server, false);
        harness.startBot();
        harness.pass(Duration.ofDays(30));
        harness.world.setAvailable(harness.server, true);
        harness.sync();

        assertThat(harness.board())
                .contains("<t:" + harness.clock.instant().plusSeconds(60).getEpochSecond());
        roll(anna, 1);
    }

    @Test
    void timersWaitWhileTheBoardCannotBeUpdatedAndGiveUpAfterAWeek() {
        harness.expectTrouble();
        Room thread = harness.world.addThread(harness.games, "side table");
        anna.in(thread).slash("supersix start", "starter", blanka.person());
        anna.in(thread).press("Start");
        harness.world.lock(thread);
        harness.world.setArchived(thread, true);
        harness.sync();

        IntStream.range(0, 20).forEach(step -> harness.passSeconds(20));
        assertThat(harness.facts()).doesNotContain("stepped", "closed");
        harness.pass(Duration.ofDays(7));
        assertThat(running()).isZero();
    }

    @Test
    void aMissingPermissionIsNamedBeforeAGameStarts() {
        Room thread = harness.world.addThread(harness.lounge, "side table");
        Room locked =
                harness.world.addThread(harness.world.addChannel(harness.server, Room.Kind.TEXT, "more"), "locked");
        harness.world.lock(locked);
        harness.world.denyBot(harness.games, Right.VIEW_CHANNEL, Right.SEND_MESSAGES, Right.ATTACH_FILES);
        harness.world.denyBot(harness.lounge, Right.SEND_IN_THREADS);
        harness.world.denyBot(harness.voice, Right.CONNECT);

        assertThat(anna.slash("supersix start").privately()).contains(": View Channel, Send Messages.");
        assertThat(anna.slash("supersix simulate").privately()).contains(": Attach Files.");
        assertThat(anna.in(thread).slash("mastermind start").privately()).contains(": Send Messages in Threads.");
        assertThat(anna.in(locked).slash("mastermind start").privately()).contains(": Manage Threads.");
        assertThat(anna.in(harness.voice).slash("mastermind quick").privately()).contains(": Connect.");
        assertThat(harness.facts()).isEmpty();
        assertThat(anna.in(harness.lounge).slash("mastermind quick").publicly()).contains("20 guesses left");
    }

    @Test
    void timersWaitWhileAPermissionIsMissingAndResumeWhenItIsBack() {
        superSix(blanka);
        harness.world.denyBot(harness.games, Right.VIEW_CHANNEL);
        harness.sync();
        assertNoMoreRequests(Duration.ofHours(1));
        harness.world.denyBot(harness.games);
        harness.sync();
        harness.passSeconds(15);
        harness.passSeconds(59);
        assertThat(harness.facts()).doesNotContain("stepped");

        harness.chance.dice(1);
        harness.passSeconds(1);
        assertThat(harness.board()).contains("@Blanka to roll");
    }

    @Test
    void aPressMendsABoardThatNoOtherRouteCanReach() {
        harness.expectTrouble();
        superSix(blanka);
        harness.discord.faults().inject("PATCH", 100, new Fault.Fails(403, 50_013));
        harness.chance.dice(1);
        harness.passSeconds(60);
        assertThat(harness.board()).contains("@Anna to roll");

        assertThat(blanka.press("Roll").privately()).contains("earlier roll");

        assertThat(harness.board()).contains("@Blanka to roll");
    }

    private void assertNoMoreRequests(Duration time) {
        int before = harness.calls.size();
        harness.pass(time);
        harness.pass(time);
        assertThat(harness.calls).hasSize(before);
    }
}
