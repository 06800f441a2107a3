package parlour.discord;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts what no member asked for. Its requests block, and belong on its own threads. */
public final class Herald {
    /** What came of a request. After a failure, it may or may not have been carried out. */
    public enum Delivery {
        SENT,
        FAILED,
        CHANNEL_GONE
    }

    private static final Logger LOG = LoggerFactory.getLogger(Herald.class);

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

    public boolean canReach(long guild) {
        return caretaker.guild(guild).isPresent();
    }

    /**
     * Posts the message unless an earlier try did. A nonce covers a few minutes, so for a try that began before
     * then, the channel's history is searched for a component id that only this message has.
     */
    public Delivery postOnce(
            long channel, MessageCreateData message, String nonce, String ownId, Optional<Instant> earlierTry) {
        Wire wire = publisher.wire();
        try {
            if (earlierTry.isEmpty()
                    || !wire.historySince(channel, earlierTry.get()).join().contains('"' + ownId + '"')) {
                wire.post(channel, message, nonce).join();
            }
            return Delivery.SENT;
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            LOG.warn("Could not post in channel {}: {}", channel, Failures.describe(failure));
            return Failures.code(failure) == Failures.UNKNOWN_CHANNEL ? Delivery.CHANNEL_GONE : Delivery.FAILED;
        }
    }
}
