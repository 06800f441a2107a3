package parlour.features.standings;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/**
 * One server's order of merit in a game, for the period that holds a date.
 *
 * @param kind a game's, or {@link #ALL_GAMES}
 */
record Leaderboard(long guild, String kind, Period period, LocalDate date) {
    static final String ALL_GAMES = "";
    static final int ON_A_PAGE = 10;

    private static final String ROWS = " FROM standing WHERE guild_id = ? AND kind = ? AND period = ? AND since = ?";

    /** Members with equal points share a rank. */
    record Entry(int rank, long member, int points, int games, int wins) {}

    int size(Handle sql) {
        return select(sql, "count(*)", "").mapTo(Integer.class).one();
    }

    /** Pages count from 0. Among equals, whoever needed fewer games is listed first. */
    List<Entry> page(Handle sql, int number) {
        return entries(
                sql,
                number * ON_A_PAGE,
                " ORDER BY points DESC, games, member_id LIMIT ? OFFSET ?",
                ON_A_PAGE,
                number * ON_A_PAGE);
    }

    Optional<Entry> entryOf(Handle sql, long member) {
        return entries(sql, 0, " AND member_id = ?", member).stream().findFirst();
    }

    /** Only the first entry's rank needs a count. The others follow from their places in the list. */
    private List<Entry> entries(Handle sql, int skipped, String rest, Object... arguments) {
        List<Entry> unranked = select(sql, "member_id, points, games, wins", rest, arguments)
                .map((row, context) -> new Entry(0, row.getLong(1), row.getInt(2), row.getInt(3), row.getInt(4)))
                .list();
        List<Entry> entries = new ArrayList<>();
        int rank = 0;
        for (Entry entry : unranked) {
            if (entries.isEmpty()) {
                rank = 1
                        + select(sql, "count(*)", " AND points > ?", entry.points())
                                .mapTo(Integer.class)
                                .one();
            } else if (entry.points() < entries.get(entries.size() - 1).points()) {
                rank = skipped + entries.size() + 1;
            }
            entries.add(new Entry(rank, entry.member(), entry.points(), entry.games(), entry.wins()));
        }
        return entries;
    }

    private Query select(Handle sql, String columns, String rest, Object... more) {
        Object[] key = {guild, kind, period.stored(), period.since(date)};
        return sql.select("SELECT " + columns + ROWS + rest, ArrayUtils.addAll(key, more));
    }
}
