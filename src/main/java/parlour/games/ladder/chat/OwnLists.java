package parlour.games.ladder.chat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import parlour.engine.Place;
import parlour.engine.Reaction;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.rules.Puzzle;
import parlour.store.Database;

/** The lists that hosts attached to their puzzles. Each is kept for as long as its puzzle is open. */
final class OwnLists implements Reaction {
    static final int MOST_WORDS = 50_000;

    private final Database database;

    /** By game. A word takes some 200 bytes with its graph, so this is about 40 MB at most. */
    private final Cache<Long, Lexicon> read = Caffeine.newBuilder()
            .maximumWeight(4 * MOST_WORDS)
            .weigher((Long game, Lexicon list) -> list.size() + 100)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    OwnLists(Database database) {
        this.database = database;
    }

    void store(Transaction transaction, StoredGame<Puzzle> game, List<String> words) {
        transaction
                .sql()
                .execute(
                        "INSERT INTO puzzle_list (game_id, guild_id, words) VALUES (?, ?, ?)",
                        game.id(),
                        game.place().guild(),
                        String.join("\n", words));
    }

    /** It has no words once the puzzle has closed. Those that are {@code blocked} are accepted, and never offered. */
    Lexicon of(StoredGame<Puzzle> game, Predicate<String> blocked) {
        return read.get(
                game.id(),
                id -> Lexicon.of(
                                database
                                        .read(sql -> sql.select("SELECT words FROM puzzle_list WHERE game_id = ?", id)
                                                .mapTo(String.class)
                                                .findOne())
                                        .stream()
                                        .flatMap(String::lines)
                                        .toList(),
                                game.state().posed().spelling())
                        .blocking(blocked));
    }

    /** A list goes with its puzzle's last fact, whatever closed it. */
    @Override
    public void afterFact(Transaction transaction, StoredGame<?> game) {
        if (game.state() instanceof Puzzle puzzle && puzzle.posed().ownList() && puzzle.isOver()) {
            delete(transaction, game.id());
        }
    }

    @Override
    public void afterSetAside(Transaction transaction, long game, Place place) {
        delete(transaction, game);
    }

    private static void delete(Transaction transaction, long game) {
        transaction.sql().execute("DELETE FROM puzzle_list WHERE game_id = ?", game);
    }
}
