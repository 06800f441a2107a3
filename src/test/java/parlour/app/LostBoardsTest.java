package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.sandbox.Fault;
import parlour.sandbox.Post;
import parlour.sandbox.Right;
import parlour.sandbox.Room;

/** Boards that cannot be reached the usual way, and channels that go. */
class LostBoardsTest extends EndToEnd {
    private static final Duration A_DAY = Duration.ofHours(24);

    private void assertOneBoardSaysExpired(Room room) {
        evening.pass(Duration.ofMinutes(30));
        assertThat(evening.publicPosts(room))
                .singleElement()
                .matches(post -> post.text().contains("expired"));
    }

    private long running() {
        return evening.query(Long.class, "SELECT count(*) FROM game WHERE ended_at IS NULL")
                .get(0);
    }

    @Test
    void aTimerAfterTheTokensLifeEditsByTheChannel() {
        long board = anna.slash("mastermind quick").post().id();
        evening.pass(A_DAY);

        assertOneBoardSaysExpired(evening.games);
        assertThat(evening.board(evening.games).id()).isEqualTo(board);
    }

    @Test
    void aDeletedBoardIsPostedAnewOnce() {
        evening.discord.posts().delete(anna.slash("mastermind start").post());
        evening.pass(Duration.ofMinutes(10));

        assertOneBoardSaysExpired(evening.games);
    }

    @Test
    void aBoardThatMayNotBeEditedAgainIsPostedAnewOnce() {
        long old = anna.slash("mastermind quick").post().id();
        evening.discord.faults().inject("PATCH channels", 100, new Fault.Fails(429, 30_046));
        evening.pass(A_DAY);

        assertOneBoardSaysExpired(evening.games);
        assertThat(evening.board(evening.games).id()).isNotEqualTo(old);
    }

    @Test
    void aBoardInAnArchivedThreadIsPostedAnewOnce() {
        Room thread = evening.world.addThread(evening.games, "side table");
        anna.in(thread).slash("mastermind quick");
        evening.world.setArchived(thread, true);
        evening.sync();
        evening.restart();
        evening.pass(A_DAY);

        assertOneBoardSaysExpired(thread);
    }

    @Test
    void aStrayBoardGoesWhenItIsPressed() {
        anna.slash("supersix start");
        Post stray = evening.board(evening.games);
        evening.discord.faults().inject("DELETE", 2, new Fault.Fails(403, 50_013));
        anna.slash("supersix board");
        assertThat(evening.boards(evening.games)).hasSize(2);

        blanka.press(stray, "Join");

        assertThat(evening.boards(evening.games)).hasSize(1);
        assertThat(evening.board()).contains("@Blanka");
    }

    @Test
    void deletingAChannelClosesItsGamesAndThoseOfItsThreads() {
        superSix(blanka);
        anna.in(evening.world.addThread(evening.games, "side table")).slash("mastermind quick");
        anna.in(evening.lounge).slash("mastermind quick");
        evening.world.delete(evening.games);
        evening.sync();

        assertThat(running()).isEqualTo(1);
        assertNoMoreRequests(Duration.ofHours(1));
    }

    @Test
    void aChannelDeletedDuringDowntimeIsFoundOut() {
        evening.expectTrouble();
        superSix(blanka);
        evening.stopBot();
        evening.world.delete(evening.games);
        evening.startBot();
        evening.settle();

        assertThat(running()).isZero();
        assertNoMoreRequests(A_DAY);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void removingTheBotClosesTheServersGames(boolean duringDowntime) {
        superSix(blanka);
        if (duringDowntime) {
            evening.stopBot();
        }
        evening.world.removeBot(evening.server);
        if (duringDowntime) {
            evening.startBot();
        }
        evening.sync();

        assertThat(running()).isZero();
        assertNoMoreRequests(A_DAY);
    }

    @Test
    void aServerOutageClosesNothingAndCostsNoTurn() {
        superSix(blanka);
        evening.world.setAvailable(evening.server, false);
        evening.sync();
        IntStream.range(0, 10).forEach(hour -> evening.pass(Duration.ofHours(1)));
        evening.world.setAvailable(evening.server, true);
        evening.sync();
        evening.passSeconds(59);

        assertThat(evening.facts()).doesNotContain("stepped", "closed");
        roll(anna, 1);
    }

    @Test
    void aLongOutageDoesNotCountTowardsAWeekWithoutPermission() {
        superSix(blanka);
        evening.world.setAvailable(evening.server, false);
        evening.sync();
        evening.pass(Duration.ofDays(30));
        evening.world.denyBot(evening.games, Right.SEND_MESSAGES);
        evening.world.setAvailable(evening.server, true);
        evening.sync();
        evening.pass(Duration.ofDays(1));

        assertThat(evening.facts()).doesNotContain("closed");
    }

    @Test
    void aServerThatIsDownAtLoginKeepsItsGames() {
        superSix(blanka);
        evening.stopBot();
        evening.world.setAvailable(evening.server, false);
        evening.startBot();
        evening.pass(Duration.ofDays(30));
        evening.world.setAvailable(evening.server, true);
        evening.sync();

        assertThat(evening.board())
                .contains("<t:" + evening.clock.instant().plusSeconds(60).getEpochSecond());
        roll(anna, 1);
    }

    @Test
    void timersWaitWhileTheBoardCannotBeUpdatedAndGiveUpAfterAWeek() {
        evening.expectTrouble();
        Room thread = evening.world.addThread(evening.games, "side table");
        anna.in(thread).slash("supersix start", "starter", blanka.person());
        anna.in(thread).press("Start");
        evening.world.lock(thread);
        evening.world.setArchived(thread, true);
        evening.sync();

        IntStream.range(0, 20).forEach(step -> evening.passSeconds(20));
        assertThat(evening.facts()).doesNotContain("stepped", "closed");
        evening.pass(Duration.ofDays(7));
        assertThat(running()).isZero();
    }

    @Test
    void aMissingPermissionIsNamedBeforeAGameStarts() {
        Room thread = evening.world.addThread(evening.lounge, "side table");
        Room locked =
                evening.world.addThread(evening.world.addChannel(evening.server, Room.Kind.TEXT, "more"), "locked");
        evening.world.lock(locked);
        evening.world.denyBot(evening.games, Right.VIEW_CHANNEL, Right.SEND_MESSAGES, Right.ATTACH_FILES);
        evening.world.denyBot(evening.lounge, Right.SEND_IN_THREADS);
        evening.world.denyBot(evening.voice, Right.CONNECT);

        assertThat(anna.slash("supersix start").privately()).contains(": View Channel, Send Messages.");
        assertThat(anna.slash("supersix simulate").privately()).contains(": Attach Files.");
        assertThat(anna.in(thread).slash("mastermind start").privately()).contains(": Send Messages in Threads.");
        assertThat(anna.in(locked).slash("mastermind start").privately()).contains(": Manage Threads.");
        assertThat(anna.in(evening.voice).slash("mastermind quick").privately()).contains(": Connect.");
        assertThat(evening.facts()).isEmpty();
        assertThat(anna.in(evening.lounge).slash("mastermind quick").publicly()).contains("20 guesses left");
    }

    @Test
    void timersWaitWhileAPermissionIsMissingAndResumeWhenItIsBack() {
        superSix(blanka);
        evening.world.denyBot(evening.games, Right.VIEW_CHANNEL);
        evening.sync();
        assertNoMoreRequests(Duration.ofHours(1));
        evening.world.denyBot(evening.games);
        evening.sync();
        evening.passSeconds(15);
        evening.passSeconds(59);
        assertThat(evening.facts()).doesNotContain("stepped");

        evening.chance.dice(1);
        evening.passSeconds(1);
        assertThat(evening.board()).contains("@Blanka to roll");
    }

    @Test
    void aPressMendsABoardThatNoOtherRouteCanReach() {
        evening.expectTrouble();
        superSix(blanka);
        evening.discord.faults().inject("PATCH", 100, new Fault.Fails(403, 50_013));
        evening.chance.dice(1);
        evening.passSeconds(60);
        assertThat(evening.board()).contains("@Anna to roll");

        assertThat(blanka.press("Roll").privately()).contains("earlier roll");

        assertThat(evening.board()).contains("@Blanka to roll");
    }

    private void assertNoMoreRequests(Duration time) {
        int before = evening.calls.size();
        evening.pass(time);
        evening.pass(time);
        assertThat(evening.calls).hasSize(before);
    }
}
