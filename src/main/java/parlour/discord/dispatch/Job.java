package parlour.discord.dispatch;

import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.work.Meter;
import parlour.discord.work.WorkerPool;
import parlour.rules.Decision;
import parlour.rules.Refusal;
import parlour.store.StorageException;
import parlour.text.Trace;

/**
 * One run of a handler. This is the boundary at which its failure is logged, once, and becomes a refusal.
 *
 * @param tell how the member hears of a refusal
 */
record Job(String route, WorkerPool pool, Supplier<Decision<?>> handler, Consumer<Refusal> tell, Meter meter) {
    private static final Logger LOG = LoggerFactory.getLogger(Job.class);

    /** Completes when the handler has returned, or the member has been told that there is no room. */
    CompletableFuture<?> start() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        boolean taken = pool.offer(() -> {
            try {
                run();
            } finally {
                done.complete(true);
            }
        });
        if (!taken) {
            conclude(Meter.Outcome.BUSY, Optional.of(Refusal.of("bot.busy")));
            done.complete(true);
        }
        return done;
    }

    void refuseForItsServer() {
        conclude(Meter.Outcome.BUSY, Optional.of(Refusal.of("bot.server-busy")));
    }

    void refuseAsTooFast() {
        conclude(Meter.Outcome.SLOW_DOWN, Optional.of(Refusal.of("bot.slow-down")));
    }

    private void run() {
        try {
            Optional<Refusal> refusal = handler.get().whyNot();
            conclude(refusal.isEmpty() ? Meter.Outcome.OK : Meter.Outcome.REFUSED, refusal);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (failure instanceof StorageException storage && storage.isOutage()) {
                LOG.error("The database failed during {}: {}", route, storage.getMessage());
                // A read can fail after the move was stored, so only a failed write shows that it was not.
                conclude(
                        Meter.Outcome.NOT_SAVED,
                        Optional.of(Refusal.of(storage.isFromRead() ? "bot.not-read" : "bot.not-saved")));
            } else {
                String reference =
                        HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
                LOG.error("Bug {} during {}: {}", reference, route, Trace.of(failure));
                conclude(Meter.Outcome.BUG, Optional.of(Refusal.of("bot.bug", reference)));
            }
        }
    }

    private void conclude(Meter.Outcome outcome, Optional<Refusal> refusal) {
        meter.handled(route, outcome);
        LOG.debug("{}: {}", route, refusal.map(Refusal::key).orElse("ok"));
        refusal.ifPresent(tell);
    }
}
