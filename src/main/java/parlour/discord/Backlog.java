package parlour.discord;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.LongSupplier;

/**
 * How far behind Discord the bot is in reading its interactions. They wait in the socket, where no queue shows them, so
 * this compares the pace at which they were made with the pace at which they are read. The host's clock may be wrong.
 */
final class Backlog {
    /** A late interaction that comes alone was held up on its way, and is no sign of a crowd. */
    private static final long RUSH_MILLIS = 100;

    /** Clocks run at slightly different rates, which must not add up to a backlog. */
    private static final double SLACK = 0.99;

    private final InstantSource clock;
    private final LongSupplier nanos;
    private long lastMade;
    private long lastRead;
    private long lastReadNanos;
    private double millis;

    Backlog(InstantSource clock, LongSupplier nanos) {
        this.clock = clock;
        this.nanos = nanos;
    }

    /** How long this interaction has waited in a crowd. Call it for each, as it arrives. */
    synchronized Duration behind(Instant made) {
        long read = clock.millis();
        long readNanos = nanos.getAsLong();
        // The clock can be set while the bot runs, and the timer cannot.
        long since = Math.max(0, Math.min(read - lastRead, readNanos / 1_000_000 - lastReadNanos / 1_000_000));
        millis = lastMade == 0 ? 0 : Math.max(0, millis + SLACK * since - (made.toEpochMilli() - lastMade));
        lastMade = made.toEpochMilli();
        lastRead = read;
        lastReadNanos = readNanos;
        return Duration.ofMillis(since < RUSH_MILLIS ? (long) millis : 0);
    }
}
