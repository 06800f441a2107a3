package parlour.load;

import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import parlour.sandbox.world.Post;

/** Twenty minutes of dice on a thousand servers, while visitors play all the rest. */
final class Soak {
    private static final int MINUTES = 20;
    private static final int DICE_A_SECOND = 200;
    private static final int VISITORS = 300;

    private Soak() {}

    static void run() throws IOException, InterruptedException {
        try (Hall hall = new Hall(1_000);
                Contender bot = hall.parlour()) {
            Crowd crowd = new Crowd(hall.pairs(), bot);
            ScheduledExecutorService visits = Executors.newScheduledThreadPool(8);
            AtomicInteger done = new AtomicInteger();
            for (int server = 0; server < VISITORS; server++) {
                Visitor visitor = new Visitor(hall, server);
                var unused = visits.scheduleWithFixedDelay(
                        () -> {
                            visit(visitor);
                            done.incrementAndGet();
                        },
                        5 + server,
                        VISITORS,
                        TimeUnit.SECONDS);
            }
            for (int minute = 2; minute <= MINUTES; minute += 2) {
                Tally tally = crowd.steadily(DICE_A_SECOND, 120);
                report("Minute " + minute + ", " + done + " visits", bot.holdings());
                report("", tally);
            }
            visits.shutdownNow();
            report(
                    "Interactions, and bugs",
                    bot.metric("parlour_interactions_total") + ", " + bot.metric("parlour_interactions_total.*\"bug"));
        }
    }

    /** A short game night, whose end settles its puzzle. It leaves two dailies for the timers to close. */
    static void visit(Visitor visitor) {
        visitor.ask("night start", Map.of());
        Post round = visitor.playMastermind();
        if (Visitor.idOf(round, "review").isPresent()) {
            visitor.answerTo(visitor.press(round, "review"));
        }
        visitor.ask("ladder solve", Map.of("from", "fish", "to", "bird"));
        visitor.ask("ladder puzzle", Map.of("from", "cold", "to", "warm", "minutes", 1));
        visitor.ask("ladder answer", Map.of("ladder", "cord card ward warm"));
        visitor.ask("supersix simulate", Map.of());
        visitor.ask("supersix odds", Map.of("players", 3));
        Stream.of("daily code", "daily ladder", "stats", "leaderboard", "night end")
                .forEach(command -> visitor.ask(command, Map.of()));
    }
}
