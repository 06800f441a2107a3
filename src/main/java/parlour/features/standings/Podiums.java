package parlour.features.standings;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import parlour.members.MemberIds;
import parlour.members.PersonalData;
import parlour.picture.Podium;
import parlour.settings.Settings;

/** The best of each month in a server. They are stored once the month is over, and never worked out again. */
final class Podiums {
    private static final int PLACES = 3;

    /** One place on a podium. The member is {@link MemberIds#ERASED} once they have erased their data. */
    record Step(int place, long member, int points) {}

    private Podiums() {}

    static void declare(PersonalData data, Clock clock) {
        data.ofServers("podium")
                .ofMembers("podium", "member_id", "podiums", "month, line, place, points")
                .withDates("podium.month")
                // Stores the podium first, or an erasure before the month's first post would pass the title on.
                .beforeErasing((sql, member) -> {
                    sql.select("SELECT DISTINCT guild_id FROM standing WHERE member_id = ?", member)
                            .mapTo(Long.class)
                            .list()
                            .forEach(guild -> ofLastMonth(
                                    sql, guild, Settings.read(sql, guild).dateAt(clock.instant())));
                    sql.execute("UPDATE podium SET member_id = ? WHERE member_id = ?", MemberIds.ERASED, member);
                });
    }

    /**
     * Returns last month's podium: every champion, and the runners-up that fit. The first call stores it, so it must
     * run within a write.
     */
    static List<Step> ofLastMonth(Handle sql, long guild, LocalDate today) {
        long month = Period.LAST_MONTH.since(today);
        List<Step> stored = sql.select(
                        "SELECT place, member_id, points FROM podium WHERE guild_id = ? AND month = ? ORDER BY line",
                        guild,
                        month)
                .map((row, context) -> new Step(row.getInt(1), row.getLong(2), row.getInt(3)))
                .list();
        if (!stored.isEmpty()) {
            return stored;
        }
        Leaderboard board = new Leaderboard(guild, Leaderboard.ALL_GAMES, Period.LAST_MONTH, today);
        List<Step> best = new ArrayList<>();
        for (int page = 0; best.size() == page * Leaderboard.ON_A_PAGE; page++) {
            for (Ranks.Entry entry : board.page(sql, page)) {
                if (entry.points() > 0 && entry.rank() <= (best.size() < Podium.MOST_STEPS ? PLACES : 1)) {
                    best.add(new Step(entry.rank(), entry.member(), entry.points()));
                    sql.execute(
                            "INSERT INTO podium VALUES (?, ?, ?, ?, ?, ?)",
                            guild,
                            month,
                            best.size(),
                            entry.rank(),
                            entry.member(),
                            entry.points());
                }
            }
        }
        return best;
    }
}
