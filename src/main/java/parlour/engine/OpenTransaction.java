package parlour.engine;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Refusal;
import parlour.rules.Rules;
import parlour.rules.State;
import parlour.store.Database;
import parlour.store.Shards;

/** Opens games and makes moves, within one write. */
record OpenTransaction(Handle sql, FactStore store, Database database, Boards boards, Clock clock)
        implements Transaction {
    /** Discord's ids passed this in January 2015. */
    private static final long FIRST_SNOWFLAKE = 1L << 52;

    @Override
    public Instant now() {
        return clock.instant();
    }

    /**
     * It follows the clock, so that a deleted game's id, which old buttons hold, is not given out again. Each process
     * keeps to its own remainder, so two cannot choose the same.
     */
    @Override
    public long newId() {
        long last = sql.select("SELECT coalesce(max(id), 0) FROM game WHERE id < ?", FIRST_SNOWFLAKE)
                .mapTo(Long.class)
                .one();
        long least = Math.max(last + 1, clock.millis());
        Shards shards = database.shards();
        return least + Math.floorMod(shards.ids().first() - least, shards.total());
    }

    @Override
    public List<StoredGame<?>> running(long channel) {
        return GameRow.allRunning(sql, channel).stream()
                .<StoredGame<?>>flatMap(row -> store.load(sql, store.rulesOf(row), row).stream())
                .toList();
    }

    @Override
    public <S extends State> List<StoredGame<S>> running(Rules<S> rules, long channel) {
        return GameRow.allRunning(sql, channel).stream()
                .filter(row -> row.kind().equals(rules.kind()))
                .flatMap(row -> store.load(sql, rules, row).stream())
                .toList();
    }

    @Override
    public <S extends State> Outcome<S> open(NewGame<S> game, long id, Place place) {
        Rules<S> rules = game.rules();
        Optional<GameRow> running =
                place.isChannelsOwn() ? GameRow.running(sql, rules.kind(), place.channel()) : Optional.empty();
        Optional<StoredGame<S>> other = running.flatMap(row -> store.load(sql, rules, row));
        if (other.isPresent()) {
            return Outcome.refused(other.get(), Refusal.of(rules.kind() + ".already-running"));
        }
        running.ifPresent(damaged -> store.setAside(sql, damaged.id()));
        Instant now = now();
        List<Long> members = SeatedMembers.of(game.members());
        StoredGame<S> stored =
                store.begin(sql, rules, id, place, members, game.facts().get(0), now);
        for (Fact<S> fact : game.facts().subList(1, game.facts().size())) {
            stored = store.append(sql, stored.with(members), fact, now);
        }
        return Outcome.accepted(stored);
    }

    @Override
    public Instant startOf(StoredGame<?> game) {
        return Instant.ofEpochMilli(sql.select("SELECT started_at FROM game WHERE id = ?", game.id())
                .mapTo(Long.class)
                .one());
    }

    @Override
    public <S extends State> StoredGame<S> reload(StoredGame<S> game) {
        return store.reload(sql, game).orElseThrow();
    }

    @Override
    public <S extends State> Outcome<S> play(StoredGame<S> game, long member, Move<S> move) {
        return playAsItStands(reload(game), member, move);
    }

    /** For a table that has just been loaded. */
    <S extends State> Outcome<S> playAsItStands(StoredGame<S> game, long member, Move<S> move) {
        boolean dayIsOver =
                !game.place().hasBoard() && !now().isBefore(game.countdown().deadline());
        if (game.state().isOver() || dayIsOver) {
            return Outcome.refused(game, Refusal.of("game.over"));
        }
        return move.decide(game.state(), game.seatFor(member))
                .then(fact -> admit(game, member, fact))
                .fold(
                        fact -> Outcome.accepted(store.append(sql, game.with(member), fact, now())),
                        refusal -> Outcome.refused(game, refusal));
    }

    /** Refuses a fact that would seat a member who may have no seat there. */
    private <S extends State> Decision<Fact<S>> admit(StoredGame<S> game, long member, Fact<S> fact) {
        boolean closed = game.isClosedTo(member);
        boolean refused = (closed || Seats.isBarred(sql, game, member, now()))
                && fact.applyTo(game.state()).seats() > game.state().seats();
        return refused ? Decision.refuse(closed ? "game.closed" : "game.played-before") : Decision.accept(fact);
    }

    @Override
    public void noteRematch(long game, long of) {
        sql.execute(
                "INSERT INTO rematch SELECT ?, coalesce(max(first_game_id), ?) FROM rematch WHERE game_id = ?",
                game,
                of,
                of);
    }

    @Override
    public <S extends State> StoredGame<S> change(StoredGame<S> game, Function<S, Optional<Fact<S>>> fact) {
        StoredGame<S> stored = reload(game);
        return stored.state().isOver()
                ? stored
                : fact.apply(stored.state())
                        .map(it -> store.append(sql, stored, it, now()))
                        .orElse(stored);
    }

    @Override
    public void show(StoredGame<?> game) {
        afterCommit(() -> boards.show(game));
    }

    @Override
    public void moveDown(StoredGame<?> game) {
        afterCommit(() -> boards.moveDown(game));
    }

    @Override
    public void afterCommit(Runnable action) {
        database.afterCommit(action);
    }
}
