package parlour.discord.message;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;

/** Remembers ids for 15 minutes, to make a repeated event or a double tap idempotent. */
public final class RecentIds {
    private final Cache<Long, Boolean> done = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(15))
            .maximumSize(30_000)
            .executor(Runnable::run)
            .build();

    public boolean isFirst(long id) {
        return done.asMap().putIfAbsent(id, true) == null;
    }
}
