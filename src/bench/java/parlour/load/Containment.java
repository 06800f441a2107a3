package parlour.load;

import static org.awaitility.Awaitility.await;
import static parlour.load.LoadBenchmark.report;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Post;

/**
 * What one crowd or one kind of work costs everyone else. Throughout, pairs in other servers roll 50 times a second.
 */
final class Containment {
    private static final int ROLLS_A_SECOND = 50;
    private static final int SECONDS = 10;
    private static final Map<String, Integer> LARGEST = Map.of("pegs", 6, "colours", 10);

    private final Rig rig;
    private final Map<Long, Long> answeredAt = new ConcurrentHashMap<>();
    private final Set<Long> busy = ConcurrentHashMap.newKeySet();

    /** A request, and when it was made. */
    private record Asked(Exchange exchange, long at) {}

    private Containment(Rig rig) {
        this.rig = rig;
        rig.hall().discord().onCall(call -> {
            if (call.body().path("data").has("choices")) {
                answeredAt.put(Long.valueOf(call.path().split("/", -1)[1]), System.nanoTime());
            }
        });
        rig.hall()
                .watch(post -> post.cause().filter(cause -> !post.isLoading()).ifPresent(cause -> {
                    answeredAt.putIfAbsent(cause.interaction(), System.nanoTime());
                    if (post.text().contains("busy")) {
                        busy.add(cause.interaction());
                    }
                }));
    }

    static void run() throws IOException, InterruptedException {
        Hall hall = new Hall(1_000);
        try (Rig rig = Rig.warm(hall, hall.parlour(), 30)) {
            Containment containment = new Containment(rig);
            new Visitor(hall, 0).ask("ladder solve", Map.of("from", "fish", "to", "bird"));
            for (int round = 0; round < Integer.getInteger("rounds", 3); round++) {
                int server = 100 * round;
                report("Control: the rolls alone", rig.crowd().steadily(ROLLS_A_SECOND, SECONDS));
                containment.puzzle(server + 2, 15);
                containment.puzzle(server + 4, 1_500);
                containment.autocomplete(server + 6);
                containment.firstGuesses(server + 8);
                containment.dailies(server + 10, 0);
                containment.dailies(server + 12, 50);
            }
        }
    }

    private List<Visitor> visitors(int server, int count) {
        return Stream.generate(() -> new Visitor(rig.hall(), server))
                .limit(count)
                .toList();
    }

    /** 1,500 answers, all by different members, spread over puzzles of this size. */
    private void puzzle(int server, int size) throws InterruptedException {
        List<Visitor> climbers = new ArrayList<>();
        List<Visitor> hosts = visitors(server, 1_500 / size);
        for (Visitor host : hosts) {
            host.ask("ladder puzzle", Map.of("from", "cold", "to", "warm"));
            Stream.generate(() -> new Visitor(rig.hall(), server, host.room()))
                    .limit(size)
                    .forEach(climbers::add);
        }
        measure(
                "Puzzles of %,d, 100 answers a second".formatted(size),
                climbers,
                100,
                it -> it.send("ladder answer", Map.of("ladder", "cord card ward warm")));
        measure("  closing one", hosts.subList(0, 1), 1, it -> it.send("ladder end", Map.of()));
    }

    private void autocomplete(int server) throws InterruptedException {
        Visitor first = new Visitor(rig.hall(), server);
        List<Visitor> typists = Stream.generate(() -> new Visitor(rig.hall(), server, first.room()))
                .limit(150 * SECONDS)
                .toList();
        Random random = new Random(1);
        measure(
                "150 keystrokes a second",
                typists,
                150,
                it -> it.type("ladder next", "word", "stone".substring(random.nextInt(6))));
    }

    private void firstGuesses(int server) throws InterruptedException {
        List<Visitor> guessers = visitors(server, 300);
        guessers.forEach(it -> it.send("mastermind quick", LARGEST).awaitCallback());
        measure(
                "300 first guesses at 6x10, at once",
                guessers,
                10_000,
                it -> it.send("mastermind guess", Map.of("code", "ABCDEF")));
    }

    private void dailies(int server, int reviews) throws InterruptedException {
        Map<Visitor, Post> finished = new HashMap<>();
        for (Visitor reviewer : visitors(server, reviews)) {
            reviewer.ask("mastermind quick", LARGEST);
            Stream.of("AABBCC", "DDEEFF", "GGHHII")
                    .forEach(code -> reviewer.ask("mastermind guess", Map.of("code", code)));
            finished.put(reviewer, reviewer.ask("mastermind end", Map.of()));
        }
        List<Visitor> players = visitors(server, 200);
        finished.forEach((reviewer, board) -> reviewer.press(board, "review"));
        measure(
                "200 /daily code at once, behind %d reviews".formatted(reviews),
                players,
                10_000,
                it -> it.send("daily code", Map.of()));
        await().atMost(Duration.ofMinutes(3)).until(() -> rig.bot().metric("parlour_queue_depth.queue=\"study") == 0);
    }

    /** Has each visitor act once, at this rate, while the pairs roll. */
    private void measure(String name, List<Visitor> visitors, int perSecond, Function<Visitor, Exchange> act)
            throws InterruptedException {
        CompletableFuture<List<Asked>> asked = CompletableFuture.supplyAsync(() -> {
            long start = System.nanoTime();
            return IntStream.range(0, visitors.size())
                    .mapToObj(at -> {
                        Crowd.awaitMoment(start + at * 1_000_000_000L / perSecond);
                        long now = System.nanoTime();
                        return new Asked(act.apply(visitors.get(at)), now);
                    })
                    .toList();
        });
        Tally rolls = rig.crowd().steadily(ROLLS_A_SECOND, Math.max(3, visitors.size() / perSecond));
        List<Asked> all = asked.join();
        long patience = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        await().atMost(Duration.ofMinutes(2))
                .until(() -> System.nanoTime() > patience
                        || all.stream()
                                .allMatch(it ->
                                        answeredAt.containsKey(it.exchange().id())));
        double[] millis = all.stream()
                .filter(it -> answeredAt.containsKey(it.exchange().id()))
                .mapToDouble(it -> (answeredAt.get(it.exchange().id()) - it.at()) / 1e6)
                .sorted()
                .toArray();
        report(
                name,
                "median %.1f ms, slowest %.0f ms; %d busy, %d unanswered"
                        .formatted(
                                millis[millis.length / 2],
                                millis[millis.length - 1],
                                all.stream()
                                        .filter(it ->
                                                busy.contains(it.exchange().id()))
                                        .count(),
                                all.size() - millis.length));
        report("  the rolls meanwhile", rolls);
    }
}
