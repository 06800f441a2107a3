package parlour.engine;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.jdbi.v3.core.Handle;
import org.pcollections.PMap;
import parlour.rules.Keyed;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.store.Shortcut;

/** What the database knows of a game without replaying it. */
record GameRow(long id, String kind, Place place, int facts, int revision, Countdown countdown, boolean setAside) {
    /** The condition for the running games in one channel, by table. */
    static final String RUNNING_IN_CHANNEL = "channel_id = ? AND ended_at IS NULL ORDER BY table_number, started_at";

    /**
     * The condition for a server's games of one kind that are running or ended after a time. Written with an OR, it
     * would read all that the server has ever played. Its arguments are those of {@link #recentIn}.
     */
    static final String RECENT_IN_SERVER =
            "id IN (SELECT id FROM game WHERE guild_id = ? AND kind = ? AND ended_at IS NULL"
                    + " UNION ALL SELECT id FROM game WHERE guild_id = ? AND kind = ? AND ended_at > ?)";

    private static final String SELECT =
            "SELECT id, kind, guild_id, channel_id, parent_id, facts, revision, deadline, wake_at"
                    + ", reminded, paused, set_aside_at IS NOT NULL, occasion, table_number FROM game WHERE ";

    /** The arguments for {@link #RECENT_IN_SERVER}, followed by those of the rest of a condition. */
    static Object[] recentIn(long guild, String kind, long sinceMillis, Object... rest) {
        return ArrayUtils.addAll(new Object[] {guild, kind, guild, kind, sinceMillis}, rest);
    }

    /** The games that meet an SQL condition. Values go in as arguments, never into the condition. */
    static List<GameRow> where(Handle sql, String condition, Object... arguments) {
        return Shortcut.select(sql, GameRow::read, SELECT + condition, arguments);
    }

    static Optional<GameRow> byId(Handle sql, long id) {
        return where(sql, "id = ?", id).stream().findFirst();
    }

    /** The channel's own game of that kind. */
    static Optional<GameRow> running(Handle sql, String kind, long channel) {
        return allRunning(sql, channel).stream()
                .filter(row -> row.kind().equals(kind) && row.place().isChannelsOwn())
                .findFirst();
    }

    static List<GameRow> allRunning(Handle sql, long channel) {
        return where(sql, RUNNING_IN_CHANNEL, channel);
    }

    <S extends State> StoredGame<S> game(Rules<S> rules, S state, List<Long> members, PMap<Seat, Integer> moves) {
        return new StoredGame<>(id, rules, place, state, members, moves, facts, revision, countdown);
    }

    private static GameRow read(ResultSet row) throws SQLException {
        return new GameRow(
                row.getLong(1),
                row.getString(2),
                new Place(
                        row.getLong(3),
                        row.getLong(4),
                        row.getLong(5),
                        Keyed.find(Occasion.class, row.getString(13)).orElseThrow(),
                        row.getInt(14)),
                row.getInt(6),
                row.getInt(7),
                new Countdown(
                        Instant.ofEpochMilli(row.getLong(8)),
                        Instant.ofEpochMilli(row.getLong(9)),
                        row.getBoolean(10),
                        row.getBoolean(11)),
                row.getBoolean(12));
    }

    static Instant startOf(Handle sql, long game) {
        return Instant.ofEpochMilli(sql.select("SELECT started_at FROM game WHERE id = ?", game)
                .mapTo(Long.class)
                .one());
    }

    static Instant lastFactOf(Handle sql, StoredGame<?> game) {
        return Instant.ofEpochMilli(
                sql.select("SELECT made_at FROM fact WHERE game_id = ? AND number = ?", game.id(), game.facts())
                        .mapTo(Long.class)
                        .one());
    }
}
