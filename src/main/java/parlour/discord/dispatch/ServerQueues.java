package parlour.discord.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import parlour.discord.work.Lane;

/**
 * Has servers take turns at long work. A server may have as many jobs in a lane's pool as the pool has threads, and the
 * rest wait here. So one busy server cannot put a long queue in front of another's job.
 */
public final class ServerQueues {
    private final Map<Key, Line> lines = new HashMap<>();

    /** {@code owner} is a server or, in a direct message, the member. */
    private record Key(Lane lane, long owner) {}

    private static final class Line {
        private final Queue<CompletableFuture<Boolean>> waiting = new ArrayDeque<>();
        private int inPool;
    }

    /** Adds the jobs that wait here to the depths of their lanes' queues. */
    public synchronized void addTo(Map<String, Integer> depths) {
        lines.forEach((key, line) -> depths.merge(key.lane().label(), line.waiting.size(), Integer::sum));
    }

    /** Whether any job of this owner's is waiting or running. */
    synchronized boolean hasWork(Lane lane, long owner) {
        return lines.containsKey(new Key(lane, owner));
    }

    /** Starts the job when its turn comes, and completes with it. Empty if the owner has too many already. */
    Optional<CompletableFuture<?>> submit(Lane lane, long owner, Supplier<CompletableFuture<?>> job) {
        Key key = new Key(lane, owner);
        return enter(key)
                .map(turn -> turn.thenCompose(now -> job.get())
                        .whenComplete((done, failure) -> leave(key).ifPresent(next -> next.complete(true))));
    }

    private synchronized Optional<CompletableFuture<Boolean>> enter(Key key) {
        Line line = lines.computeIfAbsent(key, any -> new Line());
        if (line.inPool < key.lane().threads()) {
            line.inPool++;
            return Optional.of(CompletableFuture.completedFuture(true));
        }
        if (line.inPool + line.waiting.size() >= key.lane().mostForOneServer()) {
            return Optional.empty();
        }
        CompletableFuture<Boolean> turn = new CompletableFuture<>();
        line.waiting.add(turn);
        return Optional.of(turn);
    }

    /** Is called when a job ends. Returns the server's next waiting job, which takes over its place in the pool. */
    private synchronized Optional<CompletableFuture<Boolean>> leave(Key key) {
        Line line = requireNonNull(lines.get(key));
        if (line.waiting.isEmpty() && --line.inPool == 0) {
            lines.remove(key);
        }
        return Optional.ofNullable(line.waiting.poll());
    }
}
