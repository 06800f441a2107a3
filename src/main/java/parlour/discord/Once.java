package parlour.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;

/** Remembers for a while what has been done, so that an event delivered twice, or a double tap, does it once. */
public final class Once {
    private final Cache<Long, Boolean> done = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(15))
            .maximumSize(30_000)
            .executor(Runnable::run)
            .build();

    public boolean isFirst(long id) {
        return done.asMap().putIfAbsent(id, true) == null;
    }
}
