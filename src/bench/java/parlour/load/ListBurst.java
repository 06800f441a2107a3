package parlour.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;
import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Upload;

/** Twelve members of one server attach very large word lists at once, while other servers play and ask. */
final class ListBurst {
    private static final int LISTS = 12;
    private static final int WORDS = 800_000;
    private static final int SECONDS = 20;
    private static final Upload SMALL = new Upload("small.txt", "cold\ncord\ncard\nward\nwarm\n".getBytes(UTF_8));

    private final Hall hall;
    private final Map<Long, Post> answers = new ConcurrentHashMap<>();
    private final Map<Long, Long> askedAt = new ConcurrentHashMap<>();
    private final Map<Long, Long> answeredAt = new ConcurrentHashMap<>();

    private ListBurst(Hall hall) {
        this.hall = hall;
        hall.watch(post -> post.cause().filter(cause -> !post.isLoading()).ifPresent(cause -> {
            answeredAt.putIfAbsent(cause.interaction(), System.nanoTime());
            answers.putIfAbsent(cause.interaction(), post);
        }));
    }

    static void run() throws IOException, InterruptedException {
        Hall hall = new Hall(200);
        try (Rig rig = Rig.warm(hall, hall.parlour(), 15)) {
            new Visitor(hall, 2).ask("ladder solve", Map.of("from", "fish", "to", "bird"));
            ListBurst burst = new ListBurst(hall);
            Upload large = largeList();
            for (int round = 0; round < Integer.getInteger("rounds", 3); round++) {
                burst.round(rig, large);
            }
        }
    }

    private static Upload largeList() {
        Random random = new Random(1);
        String words = Stream.generate(
                        () -> new String(random.ints(5, 'a', 'z' + 1).toArray(), 0, 5))
                .limit(WORDS)
                .collect(joining("\n", "cold\nwarm\naaaaa\nzzzzz\n", "\n"));
        return new Upload("large.txt", words.getBytes(UTF_8));
    }

    private void round(Rig rig, Upload large) throws InterruptedException {
        List<Long> lists = IntStream.range(0, LISTS)
                .mapToObj(member -> solve(0, Map.of("from", "aaaaa", "to", "zzzzz", "words", large)))
                .toList();
        List<Long> questions = new CopyOnWriteArrayList<>();
        List<Long> smallLists = new CopyOnWriteArrayList<>();
        long start = System.nanoTime();
        CompletableFuture<Void> others = CompletableFuture.runAsync(() -> {
            for (int tick = 1; tick <= 5 * SECONDS; tick++) {
                Crowd.awaitMoment(start + TimeUnit.MILLISECONDS.toNanos(200L * tick));
                int server = 2 * (1 + tick % 99);
                questions.add(solve(server, Map.of("from", "fish", "to", "bird")));
                if (tick % 5 == 0) {
                    smallLists.add(solve(server, Map.of("from", "cold", "to", "warm", "words", SMALL)));
                }
            }
        });
        Tally rolls = rig.crowd().steadily(50, SECONDS);
        others.join();
        long patience = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        await().atMost(Duration.ofMinutes(3))
                .until(() -> System.nanoTime() > patience || answers.keySet().containsAll(askedAt.keySet()));
        report("%d lists of %,d words in one server".formatted(LISTS, WORDS), summary(lists));
        report("  other servers' questions", summary(questions));
        report("  other servers' small lists", summary(smallLists));
        report("  the rolls meanwhile", rolls);
    }

    private long solve(int server, Map<String, ?> options) {
        long now = System.nanoTime();
        long id = new Visitor(hall, server).send("ladder solve", options).id();
        askedAt.put(id, now);
        return id;
    }

    private String summary(List<Long> asked) {
        List<Long> answered = asked.stream().filter(answers::containsKey).toList();
        return "%d solved, %d turned away, %d unanswered; slowest %.1f s"
                .formatted(
                        answered.stream()
                                .filter(id -> answers.get(id).text().contains("steps"))
                                .count(),
                        answered.stream()
                                .filter(id -> !answers.get(id).text().contains("steps"))
                                .count(),
                        asked.size() - answered.size(),
                        answered.stream()
                                        .mapToLong(id -> answeredAt.get(id) - askedAt.get(id))
                                        .max()
                                        .orElse(0)
                                / 1e9);
    }
}
