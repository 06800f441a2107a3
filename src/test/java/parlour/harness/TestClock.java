package parlour.harness;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;

/** Stands still until it is moved. */
public final class TestClock extends Clock {
    private final AtomicReference<Instant> now;
    private volatile boolean followsRealTime;

    public TestClock() {
        this(Instant.parse("2027-01-15T19:00:00Z"));
    }

    public TestClock(Instant start) {
        now = new AtomicReference<>(start);
    }

    /** Makes this the system's clock from now on, which is the one that a packaged jar goes by. */
    public void followRealTime() {
        followsRealTime = true;
    }

    public void advance(Duration time) {
        now.updateAndGet(before -> before.plus(time));
    }

    @Override
    public Instant instant() {
        return followsRealTime ? Instant.now() : now.get();
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
