package parlour.engine;

import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Refusal;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.store.Database;
import parlour.store.Shards;

/**
 * Changes to games, which are stored all or none. Every fact goes in through here: past the {@link SeatPolicy}, into
 * the {@link FactStore}, and on to the {@link Reactions}. It is used on the database's writer, so nothing slow may be
 * done with it. A board changes only if it is told to.
 */
public final class Transaction {
    /** Ids below this are Parlour's own, since Discord's passed it in January 2015. */
    private static final long FIRST_SNOWFLAKE = 1L << 52;

    private final Handle sql;
    private final Database database;
    private final FactStore store;
    private final SeatPolicy policy;
    private final Boards boards;
    private final Clock clock;
    private final Reactions reactions;

    /** Each game that this transaction has changed, in its newest state. */
    private final Map<Long, StoredGame<?>> changed = new HashMap<>();

    /** The seat policy's verdicts on guests, since opening a game asks twice for each. Cleared when a game changes. */
    private final Map<List<Object>, Optional<Refusal>> guestsChecked = new HashMap<>();

    /** What all transactions share. */
    record Services(Database database, FactStore store, SeatPolicy policy, List<Reaction> reactions, Clock clock) {}

    Transaction(Handle sql, Services services, Boards boards) {
        this.sql = sql;
        this.database = services.database();
        this.store = services.store();
        this.policy = services.policy();
        this.clock = services.clock();
        this.boards = boards;
        this.reactions = new Reactions(services.reactions(), this);
    }

    public Instant now() {
        return clock.instant();
    }

    /** The transaction's handle, for a feature's own rows that must be stored together with its games. */
    public Handle sql() {
        return sql;
    }

    /**
     * An id for a game that no interaction starts, far below any of Discord's. It follows the clock, so that a deleted
     * game's id, which old buttons hold, is not given out again. Modulo the total of shards, an id equals its process's
     * first shard, so two processes cannot choose the same.
     */
    public long newId() {
        long last = sql.select("SELECT coalesce(max(id), 0) FROM game WHERE id < ?", FIRST_SNOWFLAKE)
                .mapTo(Long.class)
                .one();
        long least = Math.max(last + 1, clock.millis());
        Shards shards = database.shards();
        return least + Math.floorMod(shards.ids().first() - least, shards.total());
    }

    /** Empty if there is no such game, or it is damaged. */
    public Optional<StoredGame<?>> find(long id) {
        return store.load(sql, id);
    }

    public <S extends State> Optional<StoredGame<S>> find(Rules<S> rules, long id) {
        return store.load(sql, rules, id);
    }

    /** The game as it stands by now. */
    public <S extends State> StoredGame<S> reload(StoredGame<S> game) {
        return find(game.rules(), game.id()).orElseThrow();
    }

    /** The running games in a channel, by table. */
    public List<StoredGame<?>> running(long channel) {
        return GameRow.allRunning(sql, channel).stream()
                .<StoredGame<?>>flatMap(row -> store.load(sql, store.rulesOf(row), row).stream())
                .toList();
    }

    public <S extends State> List<StoredGame<S>> running(Rules<S> rules, long channel) {
        return store.loadAll(sql, rules, GameRow.RUNNING_IN_CHANNEL, channel);
    }

    /** The member's games of this kind in a server that are running, or ended after that time. */
    public <S extends State> List<StoredGame<S>> recent(Rules<S> rules, long guild, long member, Instant since) {
        String condition = GameRow.RECENT_IN_SERVER + " AND ? IN (SELECT member_id FROM seat WHERE game_id = game.id)";
        return store.loadAll(
                sql, rules, condition, GameRow.recentIn(guild, rules.kind(), since.toEpochMilli(), member));
    }

    public Instant startOf(StoredGame<?> game) {
        return GameRow.startOf(sql, game.id());
    }

    /** Whether the opener of a game may seat this member in it. {@link #open} refuses a game that seats any other. */
    public boolean mayBring(Opener opener, Rules<?> rules, Place place, long guest) {
        return againstGuest(opener, rules, place, guest).isEmpty();
    }

    private Optional<Refusal> againstGuest(Opener opener, Rules<?> rules, Place place, long guest) {
        return guestsChecked.computeIfAbsent(
                List.of(opener, rules.kind(), place, guest),
                key -> policy.againstGuest(sql, opener, rules, place, guest));
    }

    /** Why the member may not have one more game of this kind open, for a plan that would open it later. */
    public Optional<Refusal> againstAnother(Opener opener, Rules<?> rules, Place place) {
        return policy.againstAnother(sql, opener, rules, place);
    }

    /** Opens a game that a member asks for. */
    public <S extends State> Decision<StoredGame<S>> open(Opener opener, NewGame<S> game, long id, Place place) {
        List<Change<S>> changes = game.changes(id, place, Optional.of(opener.member()), now());
        return inTheWay(game.rules(), place)
                .or(() -> reactions.againstOpening(opener, place))
                .or(() -> policy.againstOpening(
                        sql,
                        opener,
                        changes.get(changes.size() - 1).after(),
                        guest -> againstGuest(opener, game.rules(), place, guest)))
                .<Decision<StoredGame<S>>>map(Decision.Refused::new)
                .orElseGet(() -> Decision.accept(begin(changes)));
    }

    /**
     * Opens a game for players who were chosen earlier, such as a tournament's round. It is refused only if it is to
     * be its channel's own, and one is running.
     */
    public <S extends State> Decision<StoredGame<S>> arrange(NewGame<S> game, long id, Place place) {
        Optional<Refusal> refusal = inTheWay(game.rules(), place);
        if (refusal.isPresent()) {
            return new Decision.Refused<>(refusal.get());
        }
        StoredGame<S> opened = begin(game.changes(id, place, Optional.empty(), now()));
        policy.makeRoom(this, opened);
        return Decision.accept(latest(opened));
    }

    /**
     * The refusal if the channel already runs its own game of this kind. A damaged one is set aside at once instead,
     * which frees its place.
     */
    private Optional<Refusal> inTheWay(Rules<?> rules, Place place) {
        Optional<GameRow> row =
                place.isChannelsOwn() ? GameRow.running(sql, rules.kind(), place.channel()) : Optional.empty();
        Optional<Refusal> refusal = row.flatMap(it -> store.load(sql, rules, it))
                .map(other -> Refusal.of(rules.kind() + ".already-running", other));
        if (refusal.isEmpty()) {
            row.ifPresent(this::setAside);
        }
        return refusal;
    }

    private <S extends State> StoredGame<S> begin(List<Change<S>> changes) {
        store.begin(sql, changes.get(0).before(), now());
        return storeAll(changes);
    }

    /** Makes a member's move in the game, as that stands by now. A finished game refuses every move. */
    public <S extends State> Outcome<S> play(StoredGame<S> game, long member, Move<S> move) {
        return playLoaded(reload(game), member, move);
    }

    <S extends State> Outcome<S> playLoaded(StoredGame<S> game, long member, Move<S> move) {
        Instant now = now();
        boolean dayIsOver =
                !game.place().hasBoard() && !now.isBefore(game.countdown().deadline());
        if (game.state().isOver() || dayIsOver) {
            return Outcome.refused(game, Refusal.of("game.over"));
        }
        return move.decide(game.state(), game.seatFor(member))
                .map(fact -> Change.by(member, game, fact, now))
                .fold(
                        change -> policy.againstMove(sql, member, change)
                                .map(refusal -> Outcome.refused(game, refusal))
                                .orElseGet(() -> Outcome.accepted(storeAll(List.of(change)))),
                        refusal -> Outcome.refused(game, refusal));
    }

    /** Adds the fact, if there is one for the game as it stands by now, and the game is not over. It seats nobody. */
    public <S extends State> StoredGame<S> change(StoredGame<S> game, Function<S, Optional<Fact<S>>> fact) {
        StoredGame<S> current = reload(game);
        return current.state().isOver()
                ? current
                : fact.apply(current.state())
                        .map(it -> appendLoaded(current, it))
                        .orElse(current);
    }

    public <S extends State> StoredGame<S> append(StoredGame<S> game, Fact<S> fact) {
        return change(game, state -> Optional.of(fact));
    }

    <S extends State> StoredGame<S> appendLoaded(StoredGame<S> game, Fact<S> fact) {
        return storeAll(List.of(Change.of(game, fact, now())));
    }

    /**
     * Adds a fact that can seat several members in a running game.
     *
     * @param fact is given the seat of each of them who may have one, in their order, and must name all those seats
     */
    public <S extends State> StoredGame<S> seat(
            StoredGame<S> game, List<Long> members, Function<Map<Long, Seat>, Fact<S>> fact) {
        StoredGame<S> current = reload(game);
        StoredGame<S> seated = current;
        Map<Long, Seat> seats = new LinkedHashMap<>();
        for (long member : members) {
            if (policy.againstSeat(sql, current, member).isEmpty()) {
                seats.put(member, seated.seatFor(member));
                seated = seated.with(member);
            }
        }
        return appendLoaded(seated, fact.apply(seats));
    }

    /** Has a member who has a seat leave the game, as its rules say. */
    <S extends State> StoredGame<S> remove(StoredGame<S> game, long member) {
        return change(game, state -> game.rules().leave(state, game.seatFor(member)));
    }

    void setAside(GameRow damaged) {
        if (store.setAside(sql, damaged, now())) {
            reactions.noteSetAside(damaged);
            reactions.run();
        }
    }

    /** Stores changes to one game, and gives that game as the reactions leave it. */
    private <S extends State> StoredGame<S> storeAll(List<Change<S>> changes) {
        for (Change<S> change : changes) {
            store.append(sql, change);
            guestsChecked.clear();
            changed.put(change.after().id(), change.after());
            reactions.noteFact(change.after(), change.at());
        }
        reactions.run();
        return latest(changes.get(0).after());
    }

    @SuppressWarnings("unchecked") // An id belongs to one game, and so to one kind, for good.
    private <S extends State> StoredGame<S> latest(StoredGame<S> game) {
        return (StoredGame<S>) changed.getOrDefault(game.id(), game);
    }

    /** Adds a game to the series of an earlier one. */
    public void noteRematch(long game, long of) {
        sql.execute(
                "INSERT INTO rematch SELECT ?, coalesce(max(first_game_id), ?) FROM rematch WHERE game_id = ?",
                game,
                of,
                of);
    }

    /** After the commit, brings the game's board up to date, or posts it. Boards are posted in the order given. */
    public void show(StoredGame<?> game) {
        afterCommit(() -> boards.show(latest(game)));
    }

    /**
     * After the commit, and after the boards already passed to {@link #show}, posts the board anew at the bottom of its
     * channel.
     */
    public void moveDown(StoredGame<?> game) {
        afterCommit(() -> boards.moveDown(latest(game)));
    }

    /** Runs the action once the transaction is on disk. It must not block. */
    public void afterCommit(Runnable action) {
        database.afterCommit(action);
    }

    /** When anything last happened in a running game of the channel, other than that one. */
    public Instant lastFactIn(long channel, long except) {
        String query = "SELECT coalesce(max(made_at), 0) FROM fact JOIN game ON id = game_id"
                + " WHERE channel_id = ? AND ended_at IS NULL AND id <> ?";
        return Instant.ofEpochMilli(
                sql.select(query, channel, except).mapTo(Long.class).one());
    }
}
