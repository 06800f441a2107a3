package parlour.discord.internal.rest;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.Herald;
import parlour.discord.internal.work.Failures;

/** Posts a message once, however often it is asked to and whenever the process dies. It blocks. */
public record IdempotentPoster(MessageRequests requests, RequestBudget budget) {
    private static final Logger LOG = LoggerFactory.getLogger(IdempotentPoster.class);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A nonce covers only a few minutes, so the channel's history since an earlier try is searched first. */
    public Herald.Delivery post(
            Herald.Notice notice, Optional<Instant> earlierTry, Runnable noteTry, Consumer<String> ifRefused) {
        long channel = notice.channel();
        try {
            if (earlierTry.isEmpty()
                    || !answerTo(() -> requests.historySince(channel, earlierTry.get()))
                            .contains('"' + notice.ownId() + '"')) {
                noteTry.run();
                answerTo(() -> requests.post(channel, notice.message(), notice.nonce()));
            }
            return Herald.Delivery.SENT;
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            LOG.warn("Could not post in channel {}: {}", channel, Failures.describe(failure));
            RestErrors.refusal(failure).ifPresent(ifRefused);
            return RestErrors.isAny(failure, ErrorResponse.UNKNOWN_CHANNEL)
                    ? Herald.Delivery.CHANNEL_GONE
                    : Herald.Delivery.FAILED;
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
