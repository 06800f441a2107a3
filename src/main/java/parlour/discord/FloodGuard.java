package parlour.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Keeps one member from taking the bot's time from the others. */
final class FloodGuard {
    /** Six a second, which is several times what the fastest play needs. */
    static final int MOST_ACTIONS = 60;

    static final Duration WINDOW = Duration.ofSeconds(10);

    enum Verdict {
        WELCOME,
        /** The first action too many. */
        SLOW_DOWN,
        STILL_FLOODING
    }

    private final Cache<Long, Window> windows =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();
    private final Clock clock;

    FloodGuard(Clock clock) {
        this.clock = clock;
    }

    Verdict count(long member) {
        Instant now = clock.instant();
        Window window = windows.asMap()
                .merge(
                        member,
                        new Window(now.plus(WINDOW), 1),
                        (old, fresh) -> now.isBefore(old.end()) ? new Window(old.end(), old.actions() + 1) : fresh);
        if (window.actions() <= MOST_ACTIONS) {
            return Verdict.WELCOME;
        }
        return window.actions() == MOST_ACTIONS + 1 ? Verdict.SLOW_DOWN : Verdict.STILL_FLOODING;
    }

    private record Window(Instant end, int actions) {}
}
