package parlour.load;

import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.commons.lang3.Validate;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import parlour.load.BoardLog.Board;

/** A five-round mixed tournament of 64 in one channel, and meanwhile a race of 200 in another, on a cold bot. */
final class BigNight {
    private static final int ROUNDS = 5;
    private static final int LATECOMERS = 80;
    private static final int PATIENCE_SECONDS = 120;

    /** The host presses {@code Finish now} on a round that has run for this long. */
    private static final int ROUND_SECONDS = 70;

    /** The last round is cut short sooner, while most members are still playing. */
    private static final int LAST_ROUND_SECONDS = 15;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<Void> failure = new CompletableFuture<>();

    private BigNight() {}

    static void run() throws IOException {
        BigNight night = new BigNight();
        try (Hall hall = new Hall(2);
                Contender bot = hall.parlour()) {
            Venue cup = new Venue(hall.discord(), hall.servers().get(0));
            Venue race = new Venue(hall.discord(), hall.servers().get(1));
            hall.watch(post -> {
                if (!post.isPrivate()) {
                    (post.room().equals(cup.room()) ? cup : race).boards().see(post);
                }
            });
            long start = System.nanoTime();
            CompletableFuture<Void> both = CompletableFuture.allOf(
                    CompletableFuture.runAsync(() -> night.tournament(cup), night.threads),
                    CompletableFuture.runAsync(() -> night.race(race), night.threads));
            CompletableFuture.anyOf(both, night.failure)
                    .orTimeout(10, TimeUnit.MINUTES)
                    .join();
            Entrant.within(30, () -> cup.boards().running().isEmpty());
            try (Handle sql = Jdbi.open("jdbc:sqlite:" + hall.database())) {
                cup.print("A tournament of 64", sql);
                race.print("A race of 200", sql);
            }
            report(
                    "Played",
                    "%d rounds, %d guesses, %d throws and %d climbs in %d s, with %d s of CPU"
                            .formatted(
                                    facts(hall, "round-ended"),
                                    facts(hall, "guessed"),
                                    facts(hall, "threw"),
                                    facts(hall, "rungs-changed"),
                                    TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start),
                                    bot.cpu().toSeconds()));
            report("429s", hall.discord().rateLimited());
        } finally {
            night.threads.shutdownNow();
        }
    }

    private static long facts(Hall hall, String name) {
        return hall.count("SELECT count(*) FROM fact WHERE name = '" + name + "'");
    }

    /** A member who fails ends the run, since the figures would be those of a smaller crowd. */
    private void start(Runnable member) {
        var unused = CompletableFuture.runAsync(member, threads).exceptionally(thrown -> {
            failure.completeExceptionally(thrown);
            return null;
        });
    }

    private void tournament(Venue venue) {
        List<Entrant> members = venue.admit(64);
        Entrant host = members.get(0);
        host.send("tournament start", Map.of("game", "mixed", "rounds", ROUNDS));
        long id = venue.boards().newest("tournament").orElseThrow().game();
        gather(venue, id, members, 10);
        members.forEach(member -> start(() -> member.playUntilOver(id)));
        // The host also plays, and that thread has the first instance to itself.
        Entrant chair = new Entrant(venue, host.person(), 0);
        for (int round = 1; round <= ROUNDS; round++) {
            String title = "Round " + round + " of";
            expect(
                    venue,
                    id,
                    board -> round(board, title, "Next round") || board.text().contains("**64 players"));
            chair.pause(4, 6);
            chair.press(id, round == 1 ? "Start" : "Next round");
            expect(venue, id, board -> round(board, title, "Finish now"));
            int seconds = round == ROUNDS ? LAST_ROUND_SECONDS : ROUND_SECONDS;
            if (!Entrant.within(seconds, () -> !venue.boards().of(id).text().contains(title))) {
                chair.press(id, "Finish now");
                chair.confirm();
            }
        }
        expect(venue, id, Board::isOver);
    }

    private static boolean round(Board board, String title, String button) {
        return board.text().contains(title)
                && Entrant.button(board.post(), button).isPresent();
    }

    /** Latecomers come in through {@code Play}. */
    private void race(Venue venue) {
        List<Entrant> members = venue.admit(200);
        Entrant host = members.get(0);
        host.send("mastermind race", Map.of());
        long id = venue.boards().newest("mastermind").orElseThrow().game();
        gather(venue, id, members.subList(0, members.size() - LATECOMERS), 15);
        host.pause(2, 3);
        host.press(id, "Start");
        members.forEach(member -> start(() -> member.playUntilOver(id)));
        expect(venue, id, Board::isOver);
    }

    /** All but the host press {@code Join} within these seconds. */
    private void gather(Venue venue, long id, List<Entrant> members, int seconds) {
        members.stream()
                .skip(1)
                .forEach(member -> start(() -> {
                    member.pause(1, seconds);
                    member.press(id, "Join");
                }));
        expect(venue, id, board -> board.progress() == members.size());
    }

    private static void expect(Venue venue, long id, Predicate<Board> condition) {
        Validate.validState(
                Entrant.within(
                        PATIENCE_SECONDS, () -> condition.test(venue.boards().of(id))),
                "The board is stuck at: %s",
                venue.boards().of(id).text());
    }
}
