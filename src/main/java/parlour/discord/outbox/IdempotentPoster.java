package parlour.discord.outbox;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.rest.MessageRequests;
import parlour.discord.rest.RequestBudget;
import parlour.discord.rest.RestErrors;
import parlour.discord.work.Failures;

/** Posts a message once, however often it is asked to and whenever the process dies, and edits it. It blocks. */
public record IdempotentPoster(MessageRequests requests, RequestBudget budget) {
    private static final Logger LOG = LoggerFactory.getLogger(IdempotentPoster.class);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A nonce covers only a few minutes, so the channel's history since an earlier try is searched first. */
    public Outbox.Delivery post(
            Outbox.Notice notice,
            Optional<Instant> earlierTry,
            Runnable noteTry,
            Consumer<String> ifRefused,
            LongConsumer ifSent) {
        long channel = notice.channel();
        try {
            ifSent.accept(earlierTry
                    .flatMap(since -> answerTo(() -> requests.findSince(channel, since, notice.ownId())))
                    .orElseGet(() -> {
                        noteTry.run();
                        return answerTo(() -> requests.post(channel, notice.message(), notice.nonce()));
                    }));
            return Outbox.Delivery.SENT;
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            LOG.warn("Could not post in channel {}: {}", channel, Failures.describe(failure));
            RestErrors.refusal(failure).ifPresent(ifRefused);
            return RestErrors.isAny(failure, ErrorResponse.UNKNOWN_CHANNEL)
                    ? Outbox.Delivery.CHANNEL_GONE
                    : Outbox.Delivery.FAILED;
        }
    }

    /** Returns whether that is settled: the edit was made, or is refused for good. */
    public boolean edit(long channel, long id, MessageCreateData message) {
        try {
            answerTo(() -> requests.edit(channel, id, message));
            return true;
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            LOG.debug("Could not edit a post in channel {}: {}", channel, Failures.describe(failure));
            return RestErrors.refusal(failure).isPresent()
                    && !RestErrors.isAny(failure, ErrorResponse.MAX_OLD_MESSAGE_EDITS);
        }
    }

    /** A request that is given up is cancelled too, or it could still go out after the next try has looked for it. */
    private <T> T answerTo(Supplier<CompletableFuture<T>> send) {
        CompletableFuture<T> request = budget.submit(RequestBudget.Priority.BACKGROUND, send);
        try {
            return request.copy()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } finally {
            request.cancel(false);
        }
    }
}
