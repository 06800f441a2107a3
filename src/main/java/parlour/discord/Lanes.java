package parlour.discord;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import parlour.game.Refusal;

/** The threads that handlers run on. Moves, searches and files each have their own, so none holds up another. */
final class Lanes {
    /** So that one member's searches or files cannot fill a queue that everyone shares. */
    private static final int MOST_SLOW_JOBS_EACH = 2;

    /** A move holds its thread until it is on disk, so this many can share one commit. */
    final Workers moves;

    /** For searches that a running game is waiting for: hints, and computers' moves. */
    final Workers solvers;

    /** For everything else that takes a while: reviews, odds, simulations and ladders. */
    final Workers studies;

    /** One at a time, since the largest word list takes a good part of the heap. */
    final Workers files;

    /** For posts that nobody asked for. */
    final Workers posts;

    /** For telling members that the bot is busy. When Discord is slow, that takes as many threads as playing does. */
    final Workers excuses;

    /** Each request to Discord holds a thread, and JDA's own pool has no limit. {@link Doorman} bounds the queue. */
    final Pool requests = new Pool("request", 128, Integer.MAX_VALUE);

    private final Map<Long, Integer> slowJobs = new ConcurrentHashMap<>();

    Lanes(Pending pending) {
        moves = new Workers("move", 32, 512, pending);
        solvers = new Workers("solver", 2, 256, pending);
        studies = new Workers("study", 2, 64, pending);
        files = new Workers("file", 1, 32, pending);
        posts = new Workers("post", 4, 64, pending);
        excuses = new Workers("excuse", 160, 1024, pending);
    }

    /** Runs a member's task, or gives the reason why not. */
    Optional<Refusal> offer(Workers lane, long member, Runnable task) {
        if (lane.equals(moves)) {
            return busyUnless(moves.offer(task));
        }
        Runnable release = () -> slowJobs.computeIfPresent(member, (id, jobs) -> jobs == 1 ? null : jobs - 1);
        if (slowJobs.merge(member, 1, Integer::sum) > MOST_SLOW_JOBS_EACH) {
            release.run();
            return Optional.of(Refusal.of("bot.slow-down"));
        }
        boolean taken = lane.offer(() -> {
            try {
                task.run();
            } finally {
                release.run();
            }
        });
        if (!taken) {
            release.run();
        }
        return busyUnless(taken);
    }

    /** Finishes what was taken, and takes no more. */
    void stop() {
        all().forEach(Workers::stop);
    }

    Map<String, Integer> depths() {
        Map<String, Integer> depths =
                new TreeMap<>(Map.of("request", requests.getQueue().size()));
        all().forEach(lane -> depths.put(lane.name(), lane.waiting()));
        return depths;
    }

    private Stream<Workers> all() {
        return Stream.of(moves, solvers, studies, files, posts, excuses);
    }

    private static Optional<Refusal> busyUnless(boolean taken) {
        return taken ? Optional.empty() : Optional.of(Refusal.of("bot.busy"));
    }
}
