package parlour.events.league;

import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jdbi.v3.core.Handle;
import parlour.discord.message.Markup;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Ranking;
import parlour.discord.ui.Scoreboard;
import parlour.discord.ui.Teams;
import parlour.features.standings.RankLines;
import parlour.features.standings.Ranks;
import parlour.picture.Podium;
import parlour.rules.TeamScore;
import parlour.settings.ServerSettings;
import parlour.settings.Settings;
import parlour.text.Language;

/**
 * Draws a league's table or podium, one member's place, and what a night did to the table. Use it within a database
 * read.
 */
record LeagueCard(LeagueTable table, Language language) {
    static final String MY_PLACE = "my-place";
    static final String NEXT_SEASON = "next-season";

    private static final int LEADERS = 10;
    private static final int PODIUM = 3;

    /**
     * How many of the top places are searched for members who have moved up. The three who climbed furthest are named.
     */
    private static final int WATCHED = 50;

    /**
     * Draws the table, or the podium once the league is over. {@code number} goes into a button's id, to tell one post
     * from another.
     */
    MessageCreateData draw(int number, boolean mayAttach) {
        League league = table.league();
        List<Ranks.Entry> leaders = table.ranks().slice(table.sql(), 0, LEADERS);
        Card card = league.isOver() ? podium(leaders, mayAttach) : running(leaders);
        card.buttons(
                Button.primary(league.button(MY_PLACE, number), language.say("league.button.my-place")),
                commonButton(Ranking.ALL_SCORES),
                commonButton(Scoreboard.EXPORT));
        return league.isOver()
                ? card.buttons(Button.success(league.button(NEXT_SEASON, 0), language.say("league.button.next-season")))
                        .message(leaders.isEmpty() ? Accent.CLOSED : Accent.WON)
                : card.message(Accent.RUNNING);
    }

    private Card running(List<Ranks.Entry> leaders) {
        League league = table.league();
        ServerSettings server = Settings.read(table.sql(), league.guild());
        long daysLeft = Math.max(1, ChronoUnit.DAYS.between(server.dateAt(table.now()), league.lastDay()) + 1);
        return new Card()
                .section(
                        heading(),
                        language.say(
                                "league.board.days-left",
                                daysLeft,
                                TimeFormat.DATE_TIME_SHORT.format(league.end(server.zone()))))
                .section(teamLines(table.teams()))
                .section(
                        leaders.isEmpty()
                                ? Stream.of(language.say("league.board.empty."
                                        + league.terms().counts().key()))
                                : lines(leaders))
                .section(climbers(), rules());
    }

    private Card podium(List<Ranks.Entry> leaders, boolean mayAttach) {
        List<TeamScore> teams = table.teams();
        List<Ranks.Entry> best = leaders.stream()
                .filter(entry -> entry.points() > 0 && entry.rank() <= PODIUM)
                .limit(Podium.MOST_STEPS)
                .toList();
        int champions = best.isEmpty()
                ? 0
                : table.ranks().withAtLeast(table.sql(), best.get(0).points());
        String names = names().champions(best, champions - best.size());
        String winningTeams = teams().winners(teams);
        String winners = best.isEmpty()
                ? language.say("league.board.no-winner")
                : language.say("league.board.wins", names, champions);
        return new Card()
                .section(
                        winningTeams.isEmpty() ? winners : winningTeams,
                        heading(),
                        language.say(
                                "league.board.over",
                                table.league().firstDay().toString(),
                                table.league().lastDay().toString()))
                .section(teamLines(teams))
                .section(winningTeams.isEmpty() ? "" : language.say("teams.best-player", names, champions))
                .podium(mayAttach ? names().steps(best) : List.of(), language)
                .section(lines(leaders))
                .section(rules());
    }

    private String heading() {
        return language.say("league.board.title", Markup.title(table.league().title(language)));
    }

    private Stream<String> teamLines(List<TeamScore> scores) {
        return scores.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(language.say(countsNights() ? "teams.rule.nights" : "teams.rule.days")),
                        scores.stream().map(teams()::line));
    }

    private Stream<String> lines(List<Ranks.Entry> leaders) {
        int others = leaders.size() < LEADERS ? 0 : table.ranks().size(table.sql()) - LEADERS;
        return Stream.concat(
                leaders.stream().map(entry -> names().line(entry)), Stream.of(Markup.andMore(others, language)));
    }

    private String climbers() {
        List<Ranks.Entry> watched = table.ranks().slice(table.sql(), 0, WATCHED);
        Map<Long, Integer> earlier = watched.isEmpty() ? Map.of() : table.earlierRanksOf(watched);
        List<String> climbers = watched.stream()
                .map(entry -> Map.entry(entry.member(), earlier.getOrDefault(entry.member(), 0) - entry.rank()))
                .filter(climb -> climb.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(PODIUM)
                .map(climb -> names().name(climb.getKey()) + " ▲" + climb.getValue())
                .toList();
        return climbers.isEmpty() ? "" : language.say("league.board.moved-up", String.join(", ", climbers));
    }

    private String rules() {
        League.Terms terms = table.league().terms();
        return language.say("league.rules." + terms.counts().key())
                + (terms.best() == 0
                        ? ""
                        : " "
                                + language.say(
                                        countsNights() ? "league.rules.best-nights" : "league.rules.best-days",
                                        terms.best()));
    }

    MessageCreateData placeOf(long member) {
        Ranks ranks = table.ranks();
        int team = table.teamOf(member);
        return new Card()
                .section(heading())
                .section(
                        ranks.entryOf(table.sql(), member)
                                .map(own -> language.say(
                                                "leaderboard.own",
                                                own.rank(),
                                                ranks.size(table.sql()),
                                                own.points(),
                                                own.games(),
                                                own.wins())
                                        + "\n"
                                        + language.say(
                                                countsNights() ? "league.own.nights" : "league.own.days",
                                                table.stintsOf(member)))
                                .orElseGet(() -> language.say("league.own.none")),
                        teams().own(team))
                .section(rules())
                .message(Accent.RUNNING);
    }

    /** Draws page {@code asked} of {@code All scores}, counted from 1. Page 0 means the one that the member is on. */
    MessageCreateData allScores(int asked, long member) {
        Handle sql = table.sql();
        Ranks ranks = table.ranks();
        int above = asked > 0
                ? 0
                : ranks.entryOf(sql, member).map(own -> ranks.above(sql, own)).orElse(0);
        Ranking.Page page = Ranking.Page.of(asked, above, ranks.size(sql));
        Stream<String> lines = ranks.slice(sql, page.skipped(), Ranking.ON_A_PAGE).stream()
                .map(entry -> Ranking.marked(
                        names().line(entry) + teams().after(table.teamOf(entry.member())),
                        entry.member() == member,
                        language));
        return page.draw(
                Stream.concat(Stream.of(heading()), lines).toList(),
                number -> table.league().button(Ranking.ALL_SCORES, number),
                language);
    }

    /** The league's lines on the podium of an event that counted: who leads now, and who has moved up. */
    Stream<String> news() {
        List<Ranks.Entry> best = table.ranks().slice(table.sql(), 0, PODIUM);
        if (best.isEmpty()) {
            return Stream.empty();
        }
        int leading = table.ranks().withAtLeast(table.sql(), best.get(0).points());
        return Stream.of(
                language.say(
                        "league.news.leads",
                        Markup.title(table.league().title(language)),
                        names().champions(best, leading - best.size()),
                        leading,
                        best.get(0).points()),
                teams().sayLeaders("league.news.teams", table.teams()),
                climbers());
    }

    private boolean countsNights() {
        return table.league().terms().counts() == Counts.NIGHTS;
    }

    private RankLines names() {
        return new RankLines(table.sql(), table.league().guild(), language);
    }

    private Teams teams() {
        return new Teams(table.league().terms().teams(), language);
    }

    private Button commonButton(String action) {
        return Button.secondary(table.league().button(action, 0), language.say("game.button." + action));
    }
}
