package parlour.store;

import java.time.Duration;

/**
 * For how long a process may believe that it owns its shards. It runs out before the server frees a silent session's
 * locks, so an owner has stopped by the time that a standby starts. Once it has run out, it cannot be renewed.
 */
final class Lease {
    static final Duration LENGTH = Duration.ofSeconds(6);

    private Moment confirmed = Moment.now();
    private boolean ended;

    /** By both clocks: the monotonic one stands still while a machine sleeps, and the other can be set back. */
    record Moment(long nanos, long millis) {
        static Moment now() {
            return new Moment(System.nanoTime(), System.currentTimeMillis());
        }

        Duration age() {
            Moment now = now();
            return Duration.ofMillis(Math.max((now.nanos - nanos) / 1_000_000, now.millis - millis));
        }
    }

    synchronized boolean holds() {
        ended |= confirmed.age().compareTo(LENGTH) > 0;
        return !ended;
    }

    /** It counts from when the question was sent, since the answer may have been long on its way. */
    synchronized void renew(Moment asked) {
        if (holds()) {
            confirmed = asked;
        }
    }

    synchronized void end() {
        ended = true;
    }
}
