package parlour.engine;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import parlour.members.ErasureMarkers;
import parlour.members.MemberIds;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;

/** One member's seats in all games: what is stored of them, and how they are taken out. */
public final class Seats {
    private final FactStore store;
    private final Clock clock;

    /**
     * A fact that is about the member.
     *
     * @param json left out while the game runs, since it can hold more than its player has been told
     */
    public record ExportedFact(Instant at, String name, Optional<String> json) {}

    private record Taken(long guild, long game, Seat seat) {}

    Seats(FactStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** What was done in, or to, one seat of a game. Of a damaged game, nothing can be told. */
    public List<ExportedFact> exportedFacts(Handle sql, long game, Seat seat) {
        GameRow row = GameRow.byId(sql, game).orElseThrow();
        Rules<?> rules = store.rulesOf(row);
        return store.unlessDamaged(row, () -> exportedFacts(sql, rules, row, seat))
                .orElse(List.of());
    }

    private static <S extends State> List<ExportedFact> exportedFacts(
            Handle sql, Rules<S> rules, GameRow row, Seat seat) {
        List<Fact<S>> facts = FactStore.facts(sql, rules, row.id(), 0, row.facts());
        List<Long> times = sql.select("SELECT made_at FROM fact WHERE game_id = ? ORDER BY number", row.id())
                .mapTo(Long.class)
                .list();
        List<Integer> own = new ArrayList<>();
        S state = rules.blank();
        for (int at = 0; at < facts.size(); at++) {
            if (facts.get(at).isAbout(seat, state)) {
                own.add(at);
            }
            state = facts.get(at).applyTo(state);
        }
        boolean over = state.isOver();
        return own.stream()
                .map(at -> new ExportedFact(
                        Instant.ofEpochMilli(times.get(at)),
                        FactFormat.name(facts.get(at).getClass()),
                        Optional.of(FactFormat.body(facts.get(at))).filter(json -> over)))
                .toList();
    }

    /**
     * Takes the member's id off every seat, and has them leave the games that are running, which are returned. The id
     * goes first, so that a game which ends by their leaving stores nothing new about them.
     */
    public List<Long> erase(Handle sql, long member) {
        List<Taken> running = running(sql, member);
        running.forEach(it -> store.load(sql, it.game())
                .filter(Seats::barsReturn)
                .ifPresent(stored -> markersOf(stored).leave(sql, member, Optional.empty())));
        // A new revision makes caches read the members again, and has the board of a running game redrawn.
        sql.execute("""
                UPDATE game SET revision = revision + 1,
                    shown_revision = CASE WHEN ended_at IS NOT NULL AND shown_revision = revision
                        THEN revision + 1 ELSE shown_revision END
                WHERE id IN (SELECT game_id FROM seat WHERE member_id = ?)
                """, member);
        sql.execute("UPDATE seat SET member_id = ? WHERE member_id = ?", MemberIds.ERASED, member);
        running.forEach(it -> store.load(sql, it.game()).ifPresent(stored -> leave(sql, stored, it.seat())));
        return running.stream().map(Taken::game).toList();
    }

    /** Has the member leave their running games in one server, which are returned. */
    public List<Long> leaveAll(Handle sql, long guild, long member) {
        List<Taken> running =
                running(sql, member).stream().filter(it -> it.guild() == guild).toList();
        running.forEach(it -> store.load(sql, it.game()).ifPresent(stored -> leave(sql, stored, it.seat())));
        return running.stream().map(Taken::game).toList();
    }

    private static List<Taken> running(Handle sql, long member) {
        return sql.select(
                        "SELECT guild_id, game_id, number FROM seat JOIN game ON id = game_id"
                                + " WHERE member_id = ? AND ended_at IS NULL",
                        member)
                .map((row, context) -> new Taken(row.getLong(1), row.getLong(2), new Seat(row.getInt(3))))
                .list();
    }

    /** Whether the member was in this game before they erased their data, and may not come back as a newcomer. */
    static boolean isBarred(Handle sql, StoredGame<?> game, long member, Instant now) {
        return !game.members().contains(member)
                && barsReturn(game)
                && markersOf(game).endOf(sql, member, now).isPresent();
    }

    private static boolean barsReturn(StoredGame<?> game) {
        return game.place().hasBoard() && game.state().hasSecret();
    }

    private static ErasureMarkers markersOf(StoredGame<?> game) {
        return new ErasureMarkers(game.place().guild(), "game", game.id());
    }

    /** One game's end can end another. */
    private <S extends State> void leave(Handle sql, StoredGame<S> game, Seat seat) {
        game.rules()
                .leave(game.state(), seat)
                .filter(fact -> !game.state().isOver())
                .ifPresent(fact -> store.append(sql, game, fact, clock.instant()));
    }
}
