package parlour.engine;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.apache.commons.lang3.Validate;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.rules.Fact;
import parlour.rules.Result;
import parlour.rules.Rules;
import parlour.rules.State;
import parlour.store.Database;
import parlour.text.Trace;

/**
 * Appends games' facts, and replays them.
 *
 * <p>A cache saves most replays. It is filled only with what is committed, and facts are never changed, so an entry is
 * always a true past of its game: at worst it lacks the newest facts. Members can change without a fact, by erasure,
 * which raises the revision. They are read again whenever the revision has moved by more than the facts.
 */
final class FactStore {
    private static final Logger LOG = LoggerFactory.getLogger(FactStore.class);
    private static final int CACHED_GAMES = 20_000;

    /** A finished game with this many facts is cached too, since a crowd goes on pressing its buttons. */
    private static final int COSTLY_REPLAY = 100;

    private static final BinaryOperator<StoredGame<?>> NEWER =
            BinaryOperator.maxBy(Comparator.comparingInt(StoredGame::revision));

    private final Map<String, Rules<?>> rulesByKind = new ConcurrentHashMap<>();
    private final Cache<Long, StoredGame<?>> cache = Caffeine.newBuilder()
            .maximumSize(CACHED_GAMES)
            .expireAfter(Expiry.<Long, StoredGame<?>>writing(
                    (id, game) -> Duration.ofMinutes(game.state().isOver() ? 1 : 60)))
            .executor(Runnable::run)
            .build();

    private final List<Aftermath> aftermaths = new CopyOnWriteArrayList<>();

    private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
    private final Database database;
    private final Clock clock;
    private volatile Boards boards = Boards.NONE;

    FactStore(Database database, Clock clock) {
        this.clock = clock;
        this.database = database;
    }

    void add(Aftermath aftermath) {
        aftermaths.add(aftermath);
    }

    void watch(Watcher watcher) {
        watchers.add(watcher);
    }

    void showOn(Boards shown) {
        boards = shown;
    }

    OpenTransaction within(Handle sql) {
        return new OpenTransaction(sql, this, database, boards, clock);
    }

    void add(Rules<?> rules) {
        rulesByKind.put(rules.kind(), rules);
    }

    Set<String> kinds() {
        return rulesByKind.keySet();
    }

    Rules<?> rulesOf(GameRow row) {
        return requireNonNull(rulesByKind.get(row.kind()), row.kind());
    }

    Optional<StoredGame<?>> load(Handle sql, long game) {
        return GameRow.byId(sql, game).flatMap(row -> load(sql, rulesOf(row), row));
    }

    /** Empty if the game is damaged, which then sets it aside. For a read, the result can be newer than the row. */
    <S extends State> Optional<StoredGame<S>> load(Handle sql, Rules<S> rules, GameRow row) {
        claim(row.place(), row.id());
        @SuppressWarnings("unchecked") // An id belongs to one game, and so to one kind, for good.
        StoredGame<S> cached = (StoredGame<S>) cache.getIfPresent(row.id());
        return unlessDamaged(row, () -> {
            if (cached != null && cached.revision() >= row.revision()) {
                return cached.revision() > row.revision() ? cached : row.table(rules, cached.state(), cached.members());
            }
            StoredGame<S> game = replay(sql, rules, row, cached);
            return game.state().isOver() && game.facts() < COSTLY_REPLAY ? game : remember(game);
        });
    }

    /** Any process may change a game, and only its owner draws it. */
    private void claim(Place place, long game) {
        database.claim(place.guild(), Games.GAME_CHANGED, game);
    }

    /** Any failure of a replay, other than the database's own, sets the game aside. */
    <T> Optional<T> unlessDamaged(GameRow row, Supplier<T> replay) {
        try {
            return row.setAside() ? Optional.empty() : Optional.of(replay.get());
        } catch (JdbiException storage) {
            throw storage;
        } catch (RuntimeException damage) {
            LOG.error("Game {} cannot be replayed, and is set aside: {}", row.id(), Trace.of(damage));
            var unused = database.writeLater(later -> {
                claim(row.place(), row.id());
                return setAside(later, row.id());
            });
            return Optional.empty();
        }
    }

    /** Goes on from an earlier state, if there is one. Throws if the rows do not make a game. */
    private static <S extends State> StoredGame<S> replay(
            Handle sql, Rules<S> rules, GameRow row, @Nullable StoredGame<S> earlier) {
        S state = earlier == null ? rules.blank() : earlier.state();
        for (Fact<S> fact : facts(sql, rules, row.id(), earlier == null ? 0 : earlier.facts(), row.facts())) {
            state = fact.applyTo(state);
        }
        boolean onlyFactsAreNew =
                earlier != null && row.revision() - earlier.revision() == row.facts() - earlier.facts();
        SeatedMembers members = SeatedMembers.of(earlier != null && onlyFactsAreNew ? earlier.members() : List.of());
        for (long member : members(sql, row.id(), members.size(), state.seats())) {
            members = members.plus(member);
        }
        Validate.validState(members.size() == state.seats(), "A seat is missing");
        return row.table(rules, state, members);
    }

    /** Reads only what every format of the database has, and changes nothing. */
    static <S extends State> boolean isDamaged(Handle sql, Rules<S> rules, long game, int facts) {
        Countdown none = new Countdown(Instant.EPOCH, Instant.EPOCH, false, false);
        try {
            replay(
                    sql,
                    rules,
                    new GameRow(game, rules.kind(), Place.withoutBoard(0, game), facts, 0, none, false),
                    null);
            return false;
        } catch (JdbiException storage) {
            throw storage;
        } catch (RuntimeException damage) {
            return true;
        }
    }

    /** Ends the game without a fact, which frees its channel. Its rows are kept, and its board stays as it is. */
    int setAside(Handle sql, long game) {
        return sql.execute("""
                UPDATE game SET set_aside_at = ?, ended_at = coalesce(ended_at, ?), shown_revision = revision
                WHERE id = ? AND set_aside_at IS NULL
                """, clock.millis(), clock.millis(), game);
    }

    private <S extends State> StoredGame<S> remember(StoredGame<S> game) {
        database.afterCommit(() -> cache.asMap().merge(game.id(), game, NEWER));
        return game;
    }

    /** Stores a new game, whose first fact seats the members in the order given. */
    <S extends State> StoredGame<S> begin(
            Handle sql, Rules<S> rules, long id, Place place, List<Long> members, Fact<S> first, Instant now) {
        claim(place, id);
        // A board that does not exist never lags.
        int shown = place.hasBoard() ? 0 : Integer.MAX_VALUE;
        Object[] row = {
            id,
            rules.kind(),
            place.guild(),
            place.channel(),
            place.parent(),
            place.occasion().stored(),
            place.table(),
            now.toEpochMilli(),
            shown
        };
        sql.execute("""
                INSERT INTO game (id, kind, guild_id, channel_id, parent_id, occasion, table_number, started_at,
                                  facts, revision, deadline, wake_at, reminded, paused, shown_revision)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, FALSE, FALSE, ?)
                """, row);
        S blank = rules.blank();
        StoredGame<S> empty =
                new StoredGame<>(id, rules, place, blank, members, 0, 0, Countdown.start(blank.waiting(), now, false));
        return append(sql, empty, first, now);
    }

    /** Stores a fact, with the seats that it adds and, if it ends the game, the results. */
    <S extends State> StoredGame<S> append(Handle sql, StoredGame<S> before, Fact<S> fact, Instant now) {
        StoredGame<S> after = before.after(fact, now);
        sql.execute(
                "INSERT INTO fact (game_id, number, made_at, name, body) VALUES (?, ?, ?, ?, ?)",
                after.id(),
                after.facts(),
                now.toEpochMilli(),
                FactFormat.name(fact.getClass()),
                FactFormat.body(fact));
        for (int seat = before.facts() == 0 ? 0 : before.state().seats();
                seat < after.state().seats();
                seat++) {
            sql.execute(
                    "INSERT INTO seat (game_id, number, member_id) VALUES (?, ?, ?)",
                    after.id(),
                    seat,
                    after.members().get(seat));
        }
        if (after.state().isOver()) {
            finish(sql, after, now);
        }
        update(sql, after);
        remember(after);
        boolean changed = false;
        for (Watcher watcher : watchers) {
            changed |= watcher.follow(within(sql), after);
        }
        return changed ? reload(sql, after).orElseThrow() : after;
    }

    /** The game as it now stands. */
    <S extends State> Optional<StoredGame<S>> reload(Handle sql, StoredGame<S> game) {
        return GameRow.byId(sql, game.id()).flatMap(row -> load(sql, game.rules(), row));
    }

    /** Stores the table's counters and countdown. */
    void update(Handle sql, StoredGame<?> game) {
        Countdown countdown = game.countdown();
        sql.execute(
                "UPDATE game SET facts = ?, revision = ?, deadline = ?, wake_at = ?, reminded = ?, paused = ?"
                        + " WHERE id = ?",
                game.facts(),
                game.revision(),
                countdown.deadline().toEpochMilli(),
                countdown.wakeAt().toEpochMilli(),
                countdown.reminded(),
                countdown.paused(),
                game.id());
    }

    /** Pauses a game until it is next looked at. Its board need not change. */
    void pause(Handle sql, long game, Instant until) {
        sql.execute("UPDATE game SET paused = TRUE, wake_at = ? WHERE id = ?", until.toEpochMilli(), game);
    }

    /** Moves a deadline that is earlier up to then. */
    void extend(Handle sql, long game, Instant until) {
        long time = until.toEpochMilli();
        sql.execute("UPDATE game SET deadline = ? WHERE id = ? AND deadline < ?", time, game, time);
    }

    void resume(Handle sql, long game, Instant wakeAt) {
        sql.execute("UPDATE game SET paused = FALSE, wake_at = ? WHERE id = ?", wakeAt.toEpochMilli(), game);
    }

    /** Puts off the next wake-up, without pausing the countdown. */
    void snooze(Handle sql, long game, Instant until) {
        sql.execute("UPDATE game SET wake_at = ? WHERE id = ?", until.toEpochMilli(), game);
    }

    private void finish(Handle sql, StoredGame<?> stored, Instant now) {
        sql.execute("UPDATE game SET ended_at = ? WHERE id = ?", now.toEpochMilli(), stored.id());
        Finished game = Finished.of(stored, now);
        for (Result result : game.results()) {
            sql.execute(
                    "INSERT INTO result (game_id, seat, role, place, score, credit, ranked, chance)"
                            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    stored.id(),
                    result.seat().number(),
                    result.role(),
                    result.place(),
                    result.score(),
                    result.credit(),
                    result.ranked(),
                    result.chance());
        }
        if (!game.ofMembers().isEmpty()) {
            aftermaths.forEach(aftermath -> aftermath.follow(sql, game));
        }
    }

    /** The facts after number {@code known}, up to {@code last}. Another thread may have added more by now. */
    static <S extends State> List<Fact<S>> facts(Handle sql, Rules<S> rules, long game, int known, int last) {
        String query = "SELECT name, body FROM fact WHERE game_id = ? AND number > ? AND number <= ? ORDER BY number";
        List<Fact<S>> facts = sql.select(query, game, known, last)
                .map((fact, context) -> FactFormat.read(rules, fact.getString("name"), fact.getString("body")))
                .list();
        Validate.validState(facts.size() == last - known, "A fact is missing");
        return facts;
    }

    private static List<Long> members(Handle sql, long game, int known, int seats) {
        String query = "SELECT member_id FROM seat WHERE game_id = ? AND number >= ? AND number < ? ORDER BY number";
        return sql.select(query, game, known, seats).mapTo(Long.class).list();
    }
}
