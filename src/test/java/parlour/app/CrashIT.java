package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import parlour.harness.FakeServer;
import parlour.harness.Jar;
import parlour.harness.ShownBoardAudit;
import parlour.harness.TestMember;
import parlour.mastermind.rules.Shape;
import parlour.sandbox.Exchange;
import parlour.sandbox.Post;
import parlour.sandbox.Room;

/** Kills the packaged jar in the middle of concurrent play. The property {@code parlour.crashes} says how often. */
@Tag("process")
class CrashIT {
    private static final int ROOMS = 8;

    private final ShownBoardAudit audit = new ShownBoardAudit();
    private final AtomicInteger changes = new AtomicInteger();
    private final ExecutorService players = Executors.newCachedThreadPool();

    @TempDir
    Path folder;

    @AfterEach
    void stopPlayers() {
        players.shutdownNow();
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void whatMembersWereToldIsStoredAfterEveryKill() throws Exception {
        int crashes = Integer.getInteger("parlour.crashes", 4);
        Random random = new Random(Long.getLong("parlour.seed", 1));
        try (FakeServer fake = new FakeServer(Clock.systemUTC(), 1)) {
            fake.discord.posts().watch(post -> {
                audit.see(post);
                changes.incrementAndGet();
            });
            List<Pair> pairs = IntStream.range(0, ROOMS)
                    .mapToObj(number -> new Pair(fake, number, random.nextLong()))
                    .toList();
            for (int round = 0; round <= crashes; round++) {
                AtomicBoolean alive = new AtomicBoolean(round < crashes);
                try (Jar jar = Jar.connected(folder, fake)) {
                    check(fake, pairs);
                    int killAt = changes.get() + (alive.get() ? 1 + random.nextInt(300) : 0);
                    pairs.forEach(pair -> players.execute(() -> pair.play(alive)));
                    FakeServer.eventually(() -> assertThat(changes.get()).isGreaterThanOrEqualTo(killAt));
                    assertThat(jar.output()).doesNotContain("ERROR");
                } finally {
                    alive.set(false);
                }
            }
            assertThat(audit.boardsSeen()).isPositive();
            System.out.printf("%d kills, %d different boards shown, nothing lost%n", crashes, audit.boardsSeen());
        }
    }

    private void check(FakeServer fake, List<Pair> pairs) {
        try (Handle sql = Jdbi.open("jdbc:sqlite:" + folder.resolve("data/parlour.db"))) {
            assertThat(sql.select("PRAGMA integrity_check").mapTo(String.class).list())
                    .containsExactly("ok");
            audit.assertAllStored(sql);
            FakeServer.eventually(() -> pairs.forEach(pair -> audit.assertUpToDate(sql, fake, pair.one.room())));
        }
    }

    /** Two members who play one of the games in a room of their own, as fast as they are answered. */
    private static final class Pair {
        final TestMember one;
        final TestMember two;
        final boolean dice;
        final Random random;

        Pair(FakeServer fake, int number, long seed) {
            Room room = fake.world.addChannel(fake.server, Room.Kind.TEXT, "room-" + number);
            one = fake.member("One" + number).in(room);
            two = fake.member("Two" + number).in(room);
            dice = number % 2 == 0;
            random = new Random(seed);
        }

        void play(AtomicBoolean alive) {
            for (int moves = 0; moves < 1_000 && alive.get(); moves++) {
                move().awaitCallback();
            }
        }

        private Exchange move() {
            List<Post> boards = one.fake().boards(one.room());
            Post board = boards.isEmpty() ? null : boards.get(boards.size() - 1);
            List<String> labels = board == null ? List.of() : FakeServer.labels(board);
            if (labels.contains("Roll")) {
                return (board.text().contains(one.person().mention() + " to roll") ? one : two).tap(board, "Roll");
            } else if (labels.contains("Join")) {
                return board.text().contains(two.person().name()) ? one.tap(board, "Start") : two.tap(board, "Join");
            } else if (labels.contains("Guess")) {
                String code = new Shape(4, 6, true).random(random::nextInt).letters();
                return (random.nextBoolean() ? one : two).begin("mastermind guess", "code", code);
            } else if (labels.contains("Set code")) {
                one.client().say(one.dms(), "ABCD");
                return two.begin("mastermind board");
            }
            return dice ? one.begin("supersix start", "sticks", 3) : one.begin("mastermind start");
        }
    }
}
