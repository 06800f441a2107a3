package parlour.discord.rest;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;
import parlour.harness.FakeServer;
import parlour.harness.TestMember;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/** Crowds of requests, with the stand-in enforcing Discord's rate limits. */
class GlobalLimitTest extends EndToEnd {
    private static final int GAMES = 70;

    private List<TestMember> hosts;

    @Override
    protected void prepare() {
        harness.discord.enforceRateLimits();
        hosts = IntStream.range(0, GAMES)
                .mapToObj(number -> harness.member("Host " + number)
                        .in(harness.world.addChannel(harness.server, Room.Kind.TEXT, "room-" + number)))
                .toList();
    }

    @AfterEach
    void noRequestWasRefused() {
        assertThat(harness.discord.rateLimited()).isEmpty();
    }

    private long edits() {
        return harness.calls.stream()
                .filter(call -> call.method().equals("PATCH"))
                .count();
    }

    @Test
    void codesThatAreAllSentAtOnceAreAllAnswered() {
        hosts.forEach(host -> host.begin("mastermind start").awaitCallback());
        hosts.forEach(host -> host.client().say(host.dms(), "ABCD"));
        harness.sync();

        assertThat(hosts)
                .allSatisfy(host -> assertThat(harness.publicPosts(host.dms()))
                        .map(Post::text)
                        .anyMatch(text -> text.contains("Your code is set")));
    }

    /** Half a minute passes while most of the boards are still waiting for the budget. */
    @Test
    void afterARestartEveryTurnIsWholeWhenItsBoardComes() {
        hosts.forEach(host -> {
            host.slash("supersix start", "starter", harness.member("Guest").person(), "turn-seconds", 10);
            host.press("Start");
        });
        harness.stopBot();
        harness.pass(Duration.ofMinutes(5));
        harness.calls.clear();
        Map<Room, Instant> shownAt = new ConcurrentHashMap<>();
        harness.discord.posts().watch(post -> shownAt.putIfAbsent(post.room(), harness.clock.instant()));

        harness.connectBot();
        FakeServer.eventually(() -> assertThat(edits()).isPositive());
        harness.pass(Duration.ofSeconds(30));

        String whole = "<t:" + harness.clock.instant().plusSeconds(10).getEpochSecond();
        assertThat(hosts)
                .filteredOn(host -> harness.clock.instant().equals(shownAt.get(host.room())))
                .map(host -> harness.read(harness.board(host.room())))
                .filteredOn(board -> board.contains(whole) && !board.contains("rolled"))
                .hasSizeGreaterThan(GAMES / 2);
    }

    @Test
    void aBoardThatIsStillTrueIsNotRepaintedByARestartOrAReminder() {

        quickMastermind("ABCD");
        blanka.press("Hint");
        harness.calls.clear();
        harness.restart();
        superSix(blanka);

        harness.passSeconds(20);

        assertThat(edits()).isZero();
        assertThat(harness.publicPosts(harness.games))
                .last()
                .matches(post -> post.text().contains("your turn"));
    }
}
