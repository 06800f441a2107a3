package parlour.load;

import static org.awaitility.Awaitility.await;
import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;

/** Bursts of requests that count towards Discord's global limit, each beside the same few at a time. */
final class Limits {
    private static final Pattern DEADLINE = Pattern.compile("<t:(\\d+):R>");
    private static final int TURN_SECONDS = 10;

    private Limits() {}

    static void run() throws IOException {
        restart(20);
        restart(500);
        codes(5);
        codes(100);
    }

    /** Half of the servers also have a round of Mastermind, whose board a restart leaves true. */
    private static void restart(int games) throws IOException {
        try (Hall hall = new Hall(games)) {
            List<Visitor> rounds = IntStream.range(0, games / 2)
                    .mapToObj(server -> new Visitor(hall, server))
                    .toList();
            try (Contender bot = hall.parlour()) {
                rounds.forEach(
                        visitor -> visitor.send("mastermind quick", Map.of()).awaitCallback());
                hall.pairs().forEach(pair -> pair.setTurnSeconds(TURN_SECONDS));
                IntStream.range(0, 2)
                        .forEach(
                                move -> hall.pairs().forEach(pair -> pair.move().join()));
                report("Games running", bot.metric("parlour_running_games"));
            }
            Map<Room, Post> first = new ConcurrentHashMap<>();
            Map<Room, Long> secondsLeft = new ConcurrentHashMap<>();
            Map<Room, Post> before = hall.pairs().stream().collect(Collectors.toMap(Pair::room, Pair::board));
            AtomicInteger others = new AtomicInteger();
            hall.watch(post -> {
                if (!before.containsKey(post.room())) {
                    others.incrementAndGet();
                } else if (post.id() == before.get(post.room()).id() && first.putIfAbsent(post.room(), post) == null) {
                    DEADLINE.matcher(post.text())
                            .results()
                            .forEach(end -> secondsLeft.put(
                                    post.room(),
                                    Long.parseLong(end.group(1)) - Instant.now().getEpochSecond()));
                }
            });
            try (Contender bot = hall.parlour()) {
                long start = System.nanoTime();
                await().atMost(Duration.ofMinutes(2))
                        .failFast(() -> !bot.isAlive())
                        .until(() -> first.size() == games);
                double seconds = (System.nanoTime() - start) / 1e9;
                Crowd.awaitMoment(start + TimeUnit.SECONDS.toNanos(40));
                long timedOut = first.entrySet().stream()
                        .filter(board -> !Visitor.idOf(board.getValue(), "roll")
                                .equals(Visitor.idOf(before.get(board.getKey()), "roll")))
                        .count();
                report(
                        "A restart with %d games of dice".formatted(games),
                        ("all repainted in %.1f s, with at least %d s of the turn left; %d had moved on;"
                                        + " %d true boards repainted; 429s in 40 s: %s")
                                .formatted(
                                        seconds,
                                        Collections.min(secondsLeft.values()),
                                        timedOut,
                                        others.get(),
                                        hall.discord().rateLimited()));
            }
        }
    }

    private static void codes(int makers) throws IOException {
        try (Hall hall = new Hall(makers);
                Contender bot = hall.parlour()) {
            List<Visitor> visitors = IntStream.range(0, makers)
                    .mapToObj(server -> new Visitor(hall, server))
                    .toList();
            visitors.forEach(visitor -> visitor.ask("mastermind start", Map.of()));
            await().atMost(Duration.ofMinutes(1)).until(() -> visitors.stream().allMatch(it -> it.dms() == 1));
            long start = System.nanoTime();
            visitors.forEach(visitor -> visitor.dm("ABCD"));
            await().atMost(Duration.ofMinutes(1))
                    .failFast(() -> !bot.isAlive())
                    .until(() -> visitors.stream().allMatch(it -> it.dms() == 3));
            report(
                    "%d codes DMed at once".formatted(makers),
                    "all answered in %.1f s; 429s: %s"
                            .formatted(
                                    (System.nanoTime() - start) / 1e9,
                                    hall.discord().rateLimited()));
        }
    }
}
