package parlour.engine;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.rules.Result;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.store.Database;
import parlour.store.Statements;
import parlour.text.Trace;

/** Loads games from their facts, and appends to them. It decides nothing: {@link Transaction} does. */
final class FactStore {
    private static final Logger LOG = LoggerFactory.getLogger(FactStore.class);

    /** A finished game with this many facts is cached too, since a crowd goes on pressing its buttons. */
    private static final int COSTLY_REPLAY = 100;

    private final Map<String, Rules<?>> rulesByKind = new ConcurrentHashMap<>();
    private final Database database;
    private final GameCache cache;
    private final Consumer<GameRow> onDamage;

    /** {@code onDamage} hears of each game that cannot be replayed, from within a read or a write. */
    FactStore(Database database, Consumer<GameRow> onDamage) {
        this.database = database;
        this.cache = new GameCache(database);
        this.onDamage = onDamage;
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

    /** Empty if there is no game of that kind and id, or it is damaged. */
    <S extends State> Optional<StoredGame<S>> load(Handle sql, Rules<S> rules, long game) {
        return GameRow.byId(sql, game)
                .filter(row -> row.kind().equals(rules.kind()))
                .flatMap(row -> load(sql, rules, row));
    }

    /** The games of that kind that meet an SQL condition, without those that are damaged. */
    <S extends State> List<StoredGame<S>> loadAll(Handle sql, Rules<S> rules, String condition, Object... arguments) {
        return GameRow.where(sql, "kind = ? AND " + condition, ArrayUtils.addFirst(arguments, rules.kind())).stream()
                .flatMap(row -> load(sql, rules, row).stream())
                .toList();
    }

    /** Empty if the game is damaged. In a read, the result can be newer than the row. */
    <S extends State> Optional<StoredGame<S>> load(Handle sql, Rules<S> rules, GameRow row) {
        claim(row.place(), row.id());
        GameCache.Entry cached = cache.find(row.id()).orElse(null);
        if (cached == null || !cached.isAheadOf(row)) {
            return load(sql, rules, row, cached);
        }
        // In a read, the cache may be ahead because of a newer commit. In a write, it can be ahead only if the database
        // lost a commit.
        return database.isWriting()
                ? load(sql, rules, forgetLostCommit(sql, cached.game()), null)
                : load(sql, rules, GameRow.byId(sql, row.id()).orElse(row), cached);
    }

    /**
     * The database has lost a commit that the cache still holds. The game's revision is raised past that one, or its
     * board would take the next move for one that it shows already.
     */
    private GameRow forgetLostCommit(Handle sql, StoredGame<?> lost) {
        LOG.warn("The database has lost the last changes to game {}, which goes on without them", lost.id());
        cache.distrust(lost);
        int past = lost.revision() + 1;
        sql.execute("UPDATE game SET revision = ? WHERE id = ? AND revision < ?", past, lost.id(), past);
        return GameRow.byId(sql, lost.id()).orElseThrow();
    }

    private <S extends State> Optional<StoredGame<S>> load(
            Handle sql, Rules<S> rules, GameRow row, GameCache.@Nullable Entry cached) {
        @SuppressWarnings("unchecked") // An id belongs to one game, and so to one kind, for good.
        StoredGame<S> past = cached != null && cache.isPastOf(cached, row) ? (StoredGame<S>) cached.game() : null;
        return unlessDamaged(row, () -> {
            if (past != null && past.revision() == row.revision()) {
                return row.game(rules, past.state(), past.members(), past.moves());
            }
            StoredGame<S> game = Replay.of(sql, rules, row.id()).upTo(row, past);
            if (!game.state().isOver() || game.facts() >= COSTLY_REPLAY) {
                cache.put(game);
            }
            return game;
        });
    }

    /**
     * Claims a game for this write. Any process may change a game, but only the owner of its shard draws it, and so
     * must be told.
     */
    private void claim(Place place, long game) {
        database.claim(place.guild(), Games.GAME_CHANGED, game);
    }

    /**
     * Runs a replay, or gives empty if the game is damaged. Any failure other than the database's own counts as damage.
     */
    <T> Optional<T> unlessDamaged(GameRow row, Supplier<T> replay) {
        try {
            return row.setAside() ? Optional.empty() : Optional.of(replay.get());
        } catch (JdbiException storage) {
            throw storage;
        } catch (RuntimeException damage) {
            LOG.error("Game {} cannot be replayed, and is set aside: {}", row.id(), Trace.of(damage));
            onDamage.accept(row);
            return Optional.empty();
        }
    }

    /**
     * Ends the game without a fact, which frees its channel. Its rows are kept, and its board stays as it is. Returns
     * false if it was set aside already.
     */
    boolean setAside(Handle sql, GameRow row, Instant now) {
        claim(row.place(), row.id());
        String update = """
                UPDATE game SET set_aside_at = ?, ended_at = coalesce(ended_at, ?), shown_revision = revision
                WHERE id = ? AND set_aside_at IS NULL
                """;
        return sql.execute(update, now.toEpochMilli(), now.toEpochMilli(), row.id()) > 0;
    }

    /** Stores the row of a game that has no fact yet. */
    void begin(Handle sql, StoredGame<?> game, Instant now) {
        Place place = game.place();
        claim(place, game.id());
        // A board that does not exist never lags.
        int shown = place.hasBoard() ? 0 : Integer.MAX_VALUE;
        Object[] row = {
            game.id(),
            game.rules().kind(),
            place.guild(),
            place.channel(),
            place.parent(),
            place.occasion().key(),
            place.table(),
            now.toEpochMilli(),
            shown,
            Place.isVisited(place.guild())
        };
        sql.execute("""
                INSERT INTO game (id, kind, guild_id, channel_id, parent_id, occasion, table_number, started_at,
                                  facts, revision, deadline, wake_at, reminded, paused, shown_revision, visited)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, FALSE, FALSE, ?, ?)
                """, row);
    }

    /** Stores a change's fact, with the seats that it adds and, if it ends the game, the results. */
    void append(Handle sql, Change<?> change) {
        StoredGame<?> after = change.after();
        Statements statements = Timers.update(new Statements(), after)
                .add(
                        "INSERT INTO fact (game_id, number, made_at, name, body, mover) VALUES (?, ?, ?, ?, ?, ?)",
                        after.id(),
                        after.facts(),
                        change.at().toEpochMilli(),
                        FactFormat.name(change.fact().getClass()),
                        FactFormat.body(change.fact()),
                        change.mover().map(Seat::number).orElse(null));
        for (int seat = change.seatsBefore(); seat < after.state().seats(); seat++) {
            statements.add(
                    "INSERT INTO seat (game_id, number, member_id) VALUES (?, ?, ?)",
                    after.id(),
                    seat,
                    after.members().get(seat));
        }
        if (after.state().isOver()) {
            finish(statements, after, change.at());
        }
        statements.runOn(sql);

        cache.put(after);
    }

    private static void finish(Statements statements, StoredGame<?> game, Instant now) {
        statements.add("UPDATE game SET ended_at = ? WHERE id = ?", now.toEpochMilli(), game.id());
        for (Result result : game.state().results()) {
            statements.add(
                    "INSERT INTO result (game_id, seat, role, place, score, credit, ranked, chance)"
                            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    game.id(),
                    result.seat().number(),
                    result.role(),
                    result.place(),
                    result.score(),
                    result.credit(),
                    result.ranked(),
                    result.chance());
        }
    }
}
