package parlour.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does and posts what no member asked for. Its requests block, and belong on its own threads. */
public final class Herald {
    /** What came of a request. After a failure, it may or may not have been carried out. */
    public enum Delivery {
        SENT,
        FAILED,
        CHANNEL_GONE
    }

    private static final Logger LOG = LoggerFactory.getLogger(Herald.class);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Publisher publisher;
    private final Caretaker caretaker;
    private final Workers threads;

    Herald(Publisher publisher, Caretaker caretaker, Workers threads) {
        this.publisher = publisher;
        this.caretaker = caretaker;
        this.threads = threads;
    }

    /** Runs a quick check several times a second, while the bot is connected. */
    public void everyTick(Runnable check) {
        caretaker.everyTick(check);
    }

    /** Returns whether there was room for the task. */
    public boolean offer(Runnable task) {
        return threads.offer(task);
    }

    /** Tells when the bot may have joined or left a server. The watcher must not block. */
    public void onServersChanged(Runnable watcher) {
        caretaker.onServersChanged(watcher);
    }

    public Membership membership(long guild) {
        return caretaker.membership(guild);
    }

    public boolean canReach(long guild) {
        return caretaker.guild(guild).isPresent();
    }

    /**
     * A message to post.
     *
     * @param ownId a component id that no other message has
     */
    public record Notice(long channel, MessageCreateData message, String nonce, String ownId) {}

    /**
     * Posts the notice unless an earlier try did. A nonce covers only a few minutes, so the channel's history since
     * that try is searched first. {@code noteTry} runs just before sending, and must record that a try has begun.
     */
    public Delivery postOnce(Notice notice, Optional<Instant> earlierTry, Runnable noteTry) {
        Wire wire = publisher.wire();
        long channel = notice.channel();
        try {
            if (earlierTry.isEmpty()
                    || !answerTo(wire.historySince(channel, earlierTry.get())).contains('"' + notice.ownId() + '"')) {
                noteTry.run();
                answerTo(wire.post(channel, notice.message(), notice.nonce()));
            }
            return Delivery.SENT;
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            LOG.warn("Could not post in channel {}: {}", channel, Failures.describe(failure));
            return Failures.code(failure) == Failures.UNKNOWN_CHANNEL ? Delivery.CHANNEL_GONE : Delivery.FAILED;
        }
    }

    /** A request that is given up is cancelled too, or it could still go out after the next try has looked for it. */
    private static <T> T answerTo(CompletableFuture<T> request) {
        try {
            return request.copy()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } finally {
            request.cancel(false);
        }
    }
}
