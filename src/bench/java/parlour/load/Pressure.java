package parlour.load;

import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import parlour.sandbox.world.Post;

/** What becomes of moves when the bot has too many, or other work to do. */
final class Pressure {
    private static final int STEADY_RATE = 500;
    private static final int SECONDS = 20;
    private static final String FACTS = "SELECT sum(facts) FROM game WHERE kind = 'supersix'";

    private Pressure() {}

    /** The stand-in shares the machine, and could not send twice what the bot carries at its best. So it is slowed. */
    static void tooManyMoves() throws IOException, InterruptedException {
        Hall hall = new Hall(5_000);
        try (Rig rig = Rig.warm(hall, hall.parlour("-XX:TieredStopAtLevel=1"), 30)) {
            hall.delayRequests(Duration.ofMillis(250));
            overload(rig, "Held back by Discord");
            hall.delayRequests(Duration.ZERO);
            rig.bot().keepToOneCore();
            overload(rig, "Held back by its CPU");
        }
    }

    static void otherWork() throws IOException, InterruptedException {
        try (Rig rig = Rig.parlour(new Hall(1_000), 1_000_000)) {
            duringBackup(rig);
            whileSolving(rig);
        }
    }

    private static void overload(Rig rig, String name) throws InterruptedException {
        double most = rig.crowd().flatOut(256, 10).movesASecond();
        report(name + ", 2 x %.0f".formatted(most), rig.crowd().steadily(2 * most, SECONDS));
        report("  straight after, at half", rig.crowd().steadily(most / 2, 5));
        long seen = rig.hall().pairs().stream().mapToLong(Pair::movesSeen).sum();
        report(
                "  dropped, and failed requests, so far",
                rig.bot().metric("parlour_interactions_total.*\"dropped") + ", "
                        + rig.bot().metric("parlour_discord_errors_total"));
        report("  moves shown, and stored", seen + ", " + rig.hall().count(FACTS));
    }

    private static void duringBackup(Rig rig) throws IOException, InterruptedException {
        try (Contender backup = Contender.parlour(rig.hall(), List.of(), "backup", "copy.db")) {
            long start = System.nanoTime();
            CompletableFuture<Long> end = backup.end().thenApply(done -> System.nanoTime());
            report("While a backup runs", rig.crowd().steadily(STEADY_RATE, SECONDS));
            report(
                    "  it took",
                    "%d s for %d MB. %s"
                            .formatted(
                                    (end.join() - start) / 1_000_000_000,
                                    Files.size(rig.hall().database()) >> 20,
                                    backup.output().strip()));
        }
    }

    /** Twelve members ask, twice a second each, for hints in the largest game and for the odds that take longest. */
    private static void whileSolving(Rig rig) throws InterruptedException {
        ScheduledExecutorService asker = Executors.newSingleThreadScheduledExecutor();
        for (int server = 0; server < 12; server++) {
            Visitor visitor = new Visitor(rig.hall(), server);
            visitor.ask("mastermind quick", Map.of("pegs", 6, "colours", 10));
            Post hint =
                    visitor.answerTo(visitor.press(visitor.ask("mastermind guess", Map.of("code", "AABBCC")), "hint"));
            Runnable ask = server % 3 == 0
                    ? () -> visitor.send("supersix odds", Map.of("rules", "two-dice", "players", 8, "sticks", 9))
                    : () -> visitor.press(hint, "strong-guess");
            var unused = asker.scheduleAtFixedRate(ask, 0, 500, TimeUnit.MILLISECONDS);
        }
        report("While every solver thread is busy", rig.crowd().steadily(STEADY_RATE, SECONDS));
        report(
                "  hints and odds waiting",
                rig.bot().metric("parlour_queue_depth.queue=\"solver") + ", "
                        + rig.bot().metric("parlour_queue_depth.queue=\"study"));
        asker.shutdownNow();
    }
}
