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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import parlour.mastermind.rules.Shape;
import parlour.sandbox.Exchange;
import parlour.sandbox.Post;
import parlour.sandbox.Room;

/** Kills the packaged jar in the middle of concurrent play. The property {@code parlour.crashes} says how often. */
class CrashIT {
    private static final int ROOMS = 8;

    private final Witness witness = new Witness();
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
        try (Club club = new Club(Clock.systemUTC(), 1)) {
            club.discord.posts().watch(post -> {
                witness.see(post);
                changes.incrementAndGet();
            });
            List<Pair> pairs = IntStream.range(0, ROOMS)
                    .mapToObj(number -> new Pair(club, number, random.nextLong()))
                    .toList();
            for (int round = 0; round <= crashes; round++) {
                AtomicBoolean alive = new AtomicBoolean(round < crashes);
                try (Jar jar = Jar.connected(folder, club)) {
                    check(club, pairs);
                    int killAt = changes.get() + (alive.get() ? 1 + random.nextInt(300) : 0);
                    pairs.forEach(pair -> players.execute(() -> pair.play(alive)));
                    Club.eventually(() -> assertThat(changes.get()).isGreaterThanOrEqualTo(killAt));
                    assertThat(jar.output()).doesNotContain("ERROR");
                } finally {
                    alive.set(false);
                }
            }
            assertThat(witness.boardsSeen()).isPositive();
            System.out.printf("%d kills, %d different boards shown, nothing lost%n", crashes, witness.boardsSeen());
        }
    }

    private void check(Club club, List<Pair> pairs) {
        try (Handle sql = Jdbi.open("jdbc:sqlite:" + folder.resolve("data/parlour.db"))) {
            assertThat(sql.select("PRAGMA integrity_check").mapTo(String.class).list())
                    .containsExactly("ok");
            witness.assertAllStored(sql);
            Club.eventually(() -> pairs.forEach(pair -> witness.assertUpToDate(sql, club, pair.one.room())));
        }
    }

    /** Two members who play one of the games in a room of their own, as fast as they are answered. */
    private static final class Pair {
        final Guest one;
        final Guest two;
        final boolean dice;
        final Random random;

        Pair(Club club, int number, long seed) {
            Room room = club.world.addChannel(club.server, Room.Kind.TEXT, "room-" + number);
            one = club.guest("One" + number).in(room);
            two = club.guest("Two" + number).in(room);
            dice = number % 2 == 0;
            random = new Random(seed);
        }

        void play(AtomicBoolean alive) {
            for (int moves = 0; moves < 1_000 && alive.get(); moves++) {
                move().awaitCallback();
            }
        }

        private Exchange move() {
            List<Post> boards = one.club().boards(one.room());
            Post board = boards.isEmpty() ? null : boards.get(boards.size() - 1);
            List<String> labels = board == null ? List.of() : Club.labels(board);
            if (labels.contains("Roll")) {
                return (board.text().contains(one.person().mention() + " to roll") ? one : two).tap(board, "Roll");
            } else if (labels.contains("Join")) {
                return board.text().contains(two.person().mention()) ? one.tap(board, "Start") : two.tap(board, "Join");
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
