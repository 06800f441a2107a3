package parlour.load;

import static org.awaitility.Awaitility.await;
import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import parlour.sandbox.world.Room;

/** Many plans whose time comes in the same minute, each in a server of its own. */
final class PlanBurst {
    private static final int PLANS = 300;
    private static final Duration WATCHED = Duration.ofSeconds(45);

    private PlanBurst() {}

    static void run() throws IOException {
        try (Hall hall = new Hall(PLANS);
                Contender bot = hall.parlour()) {
            Instant due = Instant.now().plusSeconds(80).truncatedTo(ChronoUnit.MINUTES);
            String when = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").format(due.atZone(ZoneOffset.UTC));
            IntStream.range(0, PLANS)
                    .forEach(server -> new Visitor(hall, server)
                            .send("night start", Map.of("when", when))
                            .awaitCallback());
            Map<Long, Duration> pings = new ConcurrentHashMap<>();
            Map<Room, Duration> nights = new ConcurrentHashMap<>();
            Set<Room> pinged = ConcurrentHashMap.newKeySet();
            hall.watch(post -> {
                Duration late = Duration.between(due, Instant.now());
                if (!post.pings().people().isEmpty()) {
                    pings.putIfAbsent(post.id(), late);
                    pinged.add(post.room());
                } else if (post.text().contains("Pick a game")) {
                    nights.putIfAbsent(post.room(), late);
                }
            });
            await().atMost(Duration.ofMinutes(3))
                    .failFast(() -> !bot.isAlive())
                    .until(() -> Instant.now().isAfter(due.plus(WATCHED)));
            report(
                    "%d plans in one minute, %d s later".formatted(PLANS, WATCHED.toSeconds()),
                    "%d pings in %d channels, the last after %.1f s; %d nights shown, the last after %.1f s; 429s: %s"
                            .formatted(
                                    pings.size(),
                                    pinged.size(),
                                    latest(pings),
                                    nights.size(),
                                    latest(nights),
                                    hall.discord().rateLimited()));
        }
    }

    private static double latest(Map<?, Duration> times) {
        return times.values().stream().mapToLong(Duration::toMillis).max().orElse(0) / 1e3;
    }
}
