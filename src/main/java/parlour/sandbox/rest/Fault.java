package parlour.sandbox.rest;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Something that goes wrong with a request. */
public sealed interface Fault {
    /** Discord answers with an error, and does nothing. A 429 asks for a retry after a second, or as set. */
    record Fails(int status, int code) implements Fault {}

    /** The connection breaks, before or after Discord has acted. */
    record Resets(boolean afterActing) implements Fault {}

    /** The request, or else its answer, is held up until {@code over} completes. */
    record Waits(Supplier<CompletableFuture<?>> over, boolean afterActing) implements Fault {
        public static Waits of(Duration delay, boolean afterActing) {
            return new Waits(
                    () -> new CompletableFuture<Boolean>()
                            .completeOnTimeout(true, delay.toNanos(), TimeUnit.NANOSECONDS),
                    afterActing);
        }
    }
}
