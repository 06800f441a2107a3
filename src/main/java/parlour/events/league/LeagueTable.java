package parlour.events.league;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import parlour.engine.Place;
import parlour.features.standings.Ranks;
import parlour.members.Bans;
import parlour.rules.Team;
import parlour.rules.TeamScore;
import parlour.settings.Settings;

/**
 * Reads a league's table. A stint is one member's points from one night, or from one day, and the option {@code best}
 * limits how many stints count. While the league runs, a member is left off the table for as long as they are banned.
 */
record LeagueTable(Handle sql, League league, Instant now) {
    /**
     * Selects a team's best stint of each day. Teams are compared by day, since a larger team could play more nights at
     * once. The query hops from day to day along the index, and reads one row of each.
     */
    private static final String BEST_OF_EACH_DAY =
            """
            WITH RECURSIVE side (guild, league, number) AS (SELECT ?, ?, ?),
            hop (id) AS (
                SELECT (SELECT min(day) FROM league_stint WHERE %1$s) FROM side
                UNION ALL
                SELECT (SELECT min(day) FROM league_stint WHERE %1$s AND day > id) FROM hop, side
                WHERE id IS NOT NULL)
            SELECT id, (SELECT points FROM league_stint WHERE %1$s AND day = id AND member_id NOT IN (%2$s)
                        ORDER BY points DESC LIMIT 1)
            FROM hop, side WHERE id IS NOT NULL
            """.formatted("guild_id = guild AND league_id = league AND team = number", Bans.MEMBERS);

    Ranks ranks() {
        return new Ranks(
                "league_entry WHERE guild_id = ? AND league_id = ? AND games > 0 AND member_id NOT IN (" + Bans.MEMBERS
                        + ")",
                List.of(league.guild(), league.id(), serverForBans(), now.toEpochMilli()));
    }

    /**
     * The server argument for {@link Bans#MEMBERS}. It matches no ban once the league is over, since the table is then
     * final.
     */
    long serverForBans() {
        return league.isOver() ? Place.NO_SERVER : league.guild();
    }

    /** The teams' standings, or an empty list if the league has no teams. */
    List<TeamScore> teams() {
        int teams = league.terms().teams().size();
        return TeamScore.table(
                teams,
                IntStream.rangeClosed(1, teams)
                        .boxed()
                        .flatMap(team -> sql
                                .select(
                                        BEST_OF_EACH_DAY,
                                        league.guild(),
                                        league.id(),
                                        team,
                                        serverForBans(),
                                        now.toEpochMilli())
                                .map((row, context) -> new TeamScore.Share(team, row.getLong(1), row.getInt(2)))
                                .list()
                                .stream()),
                league.terms().mostStints());
    }

    /** The member's team. One who is still undecided when the day after their first game is over plays for no team. */
    int teamOf(long member) {
        int team = columnOf(member, "team").orElse(Team.UNDECIDED);
        return team == Team.UNDECIDED && playedBeforeYesterday(member) ? Team.NONE : team;
    }

    private boolean playedBeforeYesterday(long member) {
        long yesterday = Settings.read(sql, league.guild()).dateAt(now).toEpochDay() - 1;
        return sql.select(
                                "SELECT count(*) FROM league_stint WHERE member_id = ? AND league_id = ? AND day < ?",
                                member,
                                league.id(),
                                yesterday)
                        .mapTo(Integer.class)
                        .one()
                > 0;
    }

    boolean hasPlayed(long member) {
        return columnOf(member, "games").orElse(0) > 0;
    }

    /**
     * These members' ranks on the table that was posted before the latest. It is 0 for one who was not near its top.
     */
    Map<Long, Integer> earlierRanksOf(List<Ranks.Entry> entries) {
        return sql.select("SELECT member_id, earlier_rank FROM league_entry"
                        + " WHERE league_id = :league AND member_id IN (<ids>)")
                .bind("league", league.id())
                .bindList("ids", entries.stream().map(Ranks.Entry::member).toList())
                .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    int stintsOf(long member) {
        return sql.select(
                        "SELECT count(*) FROM league_stint WHERE member_id = ? AND league_id = ?", member, league.id())
                .mapTo(Integer.class)
                .one();
    }

    boolean hasCounted(long event) {
        return sql.select(
                        "SELECT 1 FROM league_result WHERE guild_id = ? AND league_id = ? AND event_id = ? LIMIT 1",
                        league.guild(),
                        league.id(),
                        event)
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    private Optional<Integer> columnOf(long member, String column) {
        return sql.select(
                        "SELECT " + column + " FROM league_entry WHERE member_id = ? AND league_id = ?",
                        member,
                        league.id())
                .mapTo(Integer.class)
                .findOne();
    }
}
