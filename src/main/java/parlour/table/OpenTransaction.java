package parlour.table;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Refusal;
import parlour.game.Rules;
import parlour.game.State;
import parlour.store.Database;
import parlour.store.internal.Shards;
import parlour.table.internal.Boards;
import parlour.table.internal.NewGame;
import parlour.table.internal.Transaction;

/** Opens games and makes moves, within one write. */
record OpenTransaction(Handle sql, FactLog log, Database database, Boards boards, Clock clock) implements Transaction {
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
    public List<Table<?>> running(long channel) {
        return GameRow.allRunning(sql, channel).stream()
                .<Table<?>>flatMap(row -> log.load(sql, log.rulesOf(row), row).stream())
                .toList();
    }

    @Override
    public <S extends State> List<Table<S>> running(Rules<S> rules, long channel) {
        return GameRow.allRunning(sql, channel).stream()
                .filter(row -> row.kind().equals(rules.kind()))
                .flatMap(row -> log.load(sql, rules, row).stream())
                .toList();
    }

    @Override
    public <S extends State> Outcome<S> open(NewGame<S> game, long id, Place place) {
        Rules<S> rules = game.rules();
        Optional<GameRow> running =
                place.isChannelsOwn() ? GameRow.running(sql, rules.kind(), place.channel()) : Optional.empty();
        Optional<Table<S>> other = running.flatMap(row -> log.load(sql, rules, row));
        if (other.isPresent()) {
            return Outcome.refused(other.get(), Refusal.of(rules.kind() + ".already-running"));
        }
        running.ifPresent(damaged -> log.setAside(sql, damaged.id()));
        Instant now = now();
        List<Long> members = Members.of(game.members());
        Table<S> table = log.begin(sql, rules, id, place, members, game.facts().get(0), now);
        for (Fact<S> fact : game.facts().subList(1, game.facts().size())) {
            table = log.append(sql, table.with(members), fact, now);
        }
        return Outcome.accepted(table);
    }

    @Override
    public Instant startOf(Table<?> game) {
        return Instant.ofEpochMilli(sql.select("SELECT started_at FROM game WHERE id = ?", game.id())
                .mapTo(Long.class)
                .one());
    }

    @Override
    public <S extends State> Table<S> reload(Table<S> game) {
        return log.reload(sql, game).orElseThrow();
    }

    @Override
    public <S extends State> Outcome<S> play(Table<S> game, long member, Move<S> move) {
        return playAsItStands(reload(game), member, move);
    }

    /** For a table that has just been loaded. */
    <S extends State> Outcome<S> playAsItStands(Table<S> table, long member, Move<S> move) {
        boolean dayIsOver =
                !table.place().hasBoard() && !now().isBefore(table.countdown().deadline());
        if (table.state().isOver() || dayIsOver) {
            return Outcome.refused(table, Refusal.of("game.over"));
        }
        return move.decide(table.state(), table.seatFor(member))
                .then(fact -> admit(table, member, fact))
                .fold(
                        fact -> Outcome.accepted(log.append(sql, table.with(member), fact, now())),
                        refusal -> Outcome.refused(table, refusal));
    }

    /** Refuses a fact that would seat a member who may have no seat there. */
    private <S extends State> Decision<Fact<S>> admit(Table<S> table, long member, Fact<S> fact) {
        boolean closed = table.isClosedTo(member);
        boolean refused = (closed || Seats.isBarred(sql, table, member, now()))
                && fact.applyTo(table.state()).seats() > table.state().seats();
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
    public <S extends State> Table<S> change(Table<S> game, Function<S, Optional<Fact<S>>> fact) {
        Table<S> table = reload(game);
        return table.state().isOver()
                ? table
                : fact.apply(table.state())
                        .map(it -> log.append(sql, table, it, now()))
                        .orElse(table);
    }

    @Override
    public void show(Table<?> game) {
        afterCommit(() -> boards.show(game));
    }

    @Override
    public void moveDown(Table<?> game) {
        afterCommit(() -> boards.moveDown(game));
    }

    @Override
    public void afterCommit(Runnable action) {
        database.afterCommit(action);
    }
}
