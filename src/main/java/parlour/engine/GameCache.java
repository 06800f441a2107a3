package parlour.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import java.time.Duration;
import java.util.Optional;
import parlour.store.Database;

/**
 * The games as they were last committed, which saves most replays. Facts are never changed, so a replay can normally go
 * on from an entry. That fails only if the database loses a commit, as in a failover to a replica that lagged.
 */
final class GameCache {
    private static final int MOST_GAMES = 20_000;

    /** Never equals {@link Database#outages}, so an entry that has it is replayed from the start. */
    private static final long UNTRUSTED = -1;

    private final Database database;
    private final Cache<Long, Entry> entries = Caffeine.newBuilder()
            .maximumSize(MOST_GAMES)
            .expireAfter(Expiry.<Long, Entry>writing(
                    (id, entry) -> Duration.ofMinutes(entry.game().state().isOver() ? 1 : 60)))
            .executor(Runnable::run)
            .build();

    /**
     * One game in the cache.
     *
     * @param outages the database's count of outages when the game was cached
     */
    record Entry(StoredGame<?> game, long outages) {
        boolean isAheadOf(GameRow row) {
            return game.revision() > row.revision() || game.facts() > row.facts();
        }
    }

    GameCache(Database database) {
        this.database = database;
    }

    Optional<Entry> find(long game) {
        return Optional.ofNullable(entries.getIfPresent(game));
    }

    /**
     * Whether a replay of the row's game may go on from this entry. One from before an outage may not: the database
     * could have lost its last fact then, and been given another by a different process.
     */
    boolean isPastOf(Entry entry, GameRow row) {
        return !entry.isAheadOf(row) && entry.outages() == database.outages();
    }

    /** Within a write, the game is cached once that is committed. */
    void put(StoredGame<?> game) {
        database.afterCommit(() -> entries.asMap()
                .merge(
                        game.id(),
                        new Entry(game, database.outages()),
                        (known, added) -> known.game().revision() > game.revision() ? known : added));
    }

    /**
     * Keeps a game that the database has lost, so that the loss is still noticed if the write that mends it is rolled
     * back. No replay goes on from it.
     */
    void distrust(StoredGame<?> lost) {
        entries.put(lost.id(), new Entry(lost, UNTRUSTED));
    }
}
