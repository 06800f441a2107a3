package parlour.events.league;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;
import parlour.engine.Finished;
import parlour.features.standings.Ranks;
import parlour.members.Bans;
import parlour.members.MemberIds;
import parlour.rules.Result;
import parlour.rules.TeamScore;

/** Writes a league's running totals, within a write. */
record LeagueTotals(Handle sql, League league) {
    /** The tables in which a league names members. */
    static final List<String> TABLES = List.of("league_result", "league_stint", "league_entry");

    /** How many of the top ranks are remembered at each post, to show who has moved up by the next. */
    private static final int RANKS_KEPT = 100;

    /**
     * Where in a season a game belongs.
     *
     * @param event the id of its night, tournament or arena, or 0
     * @param date the day on which the event began, so that a night is not split at midnight
     */
    record Setting(long event, int round, LocalDate date) {}

    void add(Finished game, Setting setting, Result result, int place, int points) {
        long member = game.member(result);
        long day = setting.date().toEpochDay();
        sql.execute(
                "INSERT INTO league_result VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                league.guild(),
                league.id(),
                member,
                game.id(),
                game.kind(),
                game.at().toEpochMilli(),
                day,
                setting.event(),
                setting.round(),
                place,
                points);
        enter(member);
        sql.execute(
                """
                INSERT INTO league_stint
                SELECT guild_id, league_id, member_id, ?, ?, team, ? FROM league_entry
                WHERE member_id = ? AND league_id = ?
                ON CONFLICT (member_id, league_id, stint_id)
                DO UPDATE SET points = league_stint.points + excluded.points
                """,
                league.terms().counts() == Counts.NIGHTS ? setting.event() : day,
                day,
                points,
                member,
                league.id());
        sql.execute(
                """
                UPDATE league_entry SET games = games + 1, wins = wins + ?, points = (
                    SELECT sum(points) FROM (SELECT points FROM league_stint WHERE member_id = ? AND league_id = ?
                                             ORDER BY points DESC LIMIT ?) AS best)
                WHERE member_id = ? AND league_id = ?
                """, result.won() ? 1 : 0, member, league.id(), league.terms().mostStints(), member, league.id());
    }

    /** Puts the member in a team, which also gets all that they have scored so far. */
    void setTeam(long member, int team) {
        enter(member);
        for (String table : List.of("league_entry", "league_stint")) {
            sql.execute(
                    "UPDATE " + table + " SET team = ? WHERE member_id = ? AND league_id = ?",
                    team,
                    member,
                    league.id());
        }
    }

    private void enter(long member) {
        sql.execute(
                "INSERT INTO league_entry (guild_id, league_id, member_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                league.guild(),
                league.id(),
                member);
    }

    void remove(long member) {
        TABLES.forEach(table ->
                sql.execute("DELETE FROM " + table + " WHERE member_id = ? AND league_id = ?", member, league.id()));
    }

    /**
     * Replaces the member's id with an unused negative one. Their line stays, so that no other member's place and no
     * team's score changes.
     */
    void anonymise(long member) {
        long lowest = sql.select("SELECT min(member_id) FROM league_entry")
                .mapTo(Long.class)
                .one();
        long standIn = Math.min(lowest, MemberIds.ERASED) - 1;
        TABLES.forEach(table -> sql.execute(
                "UPDATE " + table + " SET member_id = ? WHERE member_id = ? AND league_id = ?",
                standIn,
                member,
                league.id()));
    }

    /**
     * Stores the present ranks and keeps the previous ones, so that the table about to be posted can show who has moved
     * up.
     */
    void rememberRanks(Instant now) {
        sql.execute(
                "UPDATE league_entry SET earlier_rank = posted_rank, posted_rank = 0"
                        + " WHERE guild_id = ? AND league_id = ? AND posted_rank + earlier_rank > 0",
                league.guild(),
                league.id());
        for (Ranks.Entry entry : new LeagueTable(sql, league, now).ranks().slice(sql, 0, RANKS_KEPT)) {
            sql.execute(
                    "UPDATE league_entry SET posted_rank = ? WHERE member_id = ? AND league_id = ?",
                    entry.rank(),
                    entry.member(),
                    league.id());
        }
    }

    /** Makes the table final: takes off the banned and those who never played, and gives the titles. */
    void settle(Instant now, LocalDate lastDay) {
        String own = " WHERE guild_id = ? AND league_id = ? AND ";
        sql.select(
                        "SELECT member_id FROM league_entry WHERE league_id = ? AND member_id IN (" + Bans.MEMBERS
                                + ")",
                        league.id(),
                        league.guild(),
                        now.toEpochMilli())
                .mapTo(Long.class)
                .list()
                .forEach(this::remove);
        sql.execute("DELETE FROM league_entry" + own + "games = 0", league.guild(), league.id());
        LeagueTable table = new LeagueTable(sql, league, now);
        table.ranks().slice(sql, 0, 1).stream()
                .filter(best -> best.points() > 0)
                .forEach(best -> sql.execute(
                        "UPDATE league_entry SET champion = TRUE" + own + "points = ?",
                        league.guild(),
                        league.id(),
                        best.points()));
        table.teams().stream()
                .filter(TeamScore::leads)
                .forEach(score -> sql.execute(
                        "UPDATE league_entry SET team_won = TRUE" + own + "team = ?",
                        league.guild(),
                        league.id(),
                        score.team()));
        sql.execute("UPDATE league SET is_over = TRUE, last_day = ? WHERE id = ?", lastDay.toEpochDay(), league.id());
    }
}
