package parlour.events.league;

import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.utils.FileUpload;
import parlour.discord.ui.Teams;
import parlour.engine.Games;
import parlour.events.EventExport;
import parlour.events.ResultsFile;
import parlour.members.Bans;
import parlour.rules.Decision;
import parlour.store.Database;
import parlour.text.Language;

/** Gives every result on a league's table, in the order of play. */
record LeagueExport(Database database, Games games, Clock clock) {
    private static final String RESULTS = """
            SELECT day, event_id, round, kind, member_id, name, team, place, league_result.points
            FROM league_result JOIN league_entry USING (guild_id, league_id, member_id)
            LEFT JOIN member_name USING (guild_id, member_id)
            WHERE guild_id = ? AND league_id = ? AND member_id NOT IN (%s)
            ORDER BY ended_at, game_id, place, member_id
            """.formatted(Bans.MEMBERS);

    private static final String EVENTS = """
            SELECT event_id, min(day) FROM league_result WHERE guild_id = ? AND league_id = ? AND event_id <> 0
            GROUP BY event_id ORDER BY min(ended_at), event_id
            """;

    Decision<FileUpload> file(League league, Language language) {
        Map<Long, String> events = namesOfEvents(league, language);
        Teams teams = new Teams(league.terms().teams(), language);
        return database.read(sql -> sql.select(
                        RESULTS,
                        league.guild(),
                        league.id(),
                        new LeagueTable(sql, league, clock.instant()).serverForBans(),
                        clock.millis())
                .map((row, context) -> new ResultsFile.Row(
                        LocalDate.ofEpochDay(row.getInt("day")),
                        events.getOrDefault(row.getLong("event_id"), ""),
                        row.getInt("round"),
                        row.getString("kind"),
                        row.getLong("member_id"),
                        Optional.ofNullable(row.getString("name")),
                        teams.plainName(row.getInt("team")),
                        row.getInt("place"),
                        row.getInt("points")))
                .withStream(ResultsFile::of));
    }

    /**
     * Names the league's events, by id. A second event of one name on one day is numbered, so that the file tells a
     * member's nights apart.
     */
    private Map<Long, String> namesOfEvents(League league, Language language) {
        Map<Long, String> names = new HashMap<>();
        Set<List<Object>> taken = new HashSet<>();
        for (Map.Entry<Long, Integer> event : database.read(sql -> sql.select(EVENTS, league.guild(), league.id())
                .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                .list())) {
            String own = games.find(event.getKey())
                    .map(game -> EventExport.nameOf(game, language))
                    .orElse("?");
            String name = own;
            for (int number = 2; !taken.add(List.of(event.getValue(), name)); number++) {
                name = own + " (" + number + ")";
            }
            names.put(event.getKey(), name);
        }
        return names;
    }
}
