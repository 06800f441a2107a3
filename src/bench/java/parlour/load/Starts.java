package parlour.load;

import static org.awaitility.Awaitility.await;
import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import parlour.sandbox.world.Post;

/** How soon a bot answers after it is started, and how small it is when it has nothing to do. */
final class Starts {
    private static final int TRIES = 7;

    private Starts() {}

    static void timeToFirstAnswer() throws Exception {
        for (int stored : new int[] {1, 1_000_000}) {
            try (Hall hall = new Hall(1_000)) {
                History.store(hall, stored);
                try (Contender bot = hall.parlour()) {
                    new Crowd(hall.pairs(), bot).flatOut(Rig.AT_ONCE, 15);
                }
                Path board = hall.sampleBoard();
                double[] ours = new double[TRIES];
                double[] theirs = new double[TRIES];
                for (int run = 0; run < TRIES; run++) {
                    ours[run] = seconds(hall, () -> Contender.parlour(hall, List.of(), "run"));
                    theirs[run] = seconds(hall, () -> Contender.bare(hall, board));
                }
                report(
                        "First answer, %,d stored".formatted(stored),
                        "Parlour %.2f s, bare bot %.2f s: %.2f times"
                                .formatted(median(ours), median(theirs), median(ours) / median(theirs)));
            }
        }
    }

    /** The command starts a game, and is sent as soon as the bot has logged in. */
    private static double seconds(Hall hall, Callable<Contender> launch) throws Exception {
        Visitor visitor = new Visitor(hall, 0);
        int before = hall.discord().gateway().connections();
        long start = System.nanoTime();
        try (Contender bot = launch.call()) {
            await().pollInSameThread()
                    .pollInterval(Duration.ofMillis(5))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> hall.discord().gateway().connections() > before);
            Post answer = visitor.answerTo(visitor.send("supersix start", Map.of()));
            double seconds = (System.nanoTime() - start) / 1e9;
            if (answer.isPrivate()) {
                report("  a late or refused start", answer.text() + " " + bot.isAlive());
            }
            return seconds;
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static void idle() throws IOException {
        try (Hall hall = new Hall(1)) {
            History.store(hall, 1_000);
            try (Contender bot = hall.parlour()) {
                report("Idle for a minute", restingSize(bot));
                Soak.visit(new Visitor(hall, 0));
                report("Idle after every kind of game", restingSize(bot));
            }
        }
    }

    private static String restingSize(Contender bot) {
        await().pollDelay(Duration.ofMinutes(1)).atMost(Duration.ofMinutes(2)).until(() -> true);
        return "%d MB resident, %d threads".formatted(bot.residentBytes() / 1_000_000, bot.threads());
    }
}
