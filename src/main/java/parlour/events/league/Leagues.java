package parlour.events.league;

import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jdbi.v3.core.Handle;
import parlour.discord.DiscordRuntime;
import parlour.discord.message.Markup;
import parlour.discord.routing.Access;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.routing.Titles;
import parlour.discord.ui.Frame;
import parlour.discord.ui.Ranking;
import parlour.discord.ui.Scoreboard;
import parlour.engine.Place;
import parlour.events.EventOptions;
import parlour.events.LeagueNews;
import parlour.events.ResultsFile;
import parlour.events.TeamOption;
import parlour.events.TeamQuestion;
import parlour.events.night.NightRules;
import parlour.features.standings.Standings;
import parlour.rules.Decision;
import parlour.rules.Team;
import parlour.store.Database;
import parlour.text.Language;

/** The {@code /league} command, and the buttons on its table. */
public final class Leagues implements Feature, LeagueNews {
    private static final String CONFIRM_END = "confirm-end";
    private static final int MOST_RUNNING = 3;
    private static final int USUAL_DAYS = 28;
    private static final int MOST_DAYS = 366;

    private final DiscordRuntime runtime;
    private final Database database;
    private final Clock clock;
    private final LeaguePosts posts;
    private final LeagueTeams teams;
    private final LeagueFinder finder;
    private final LeagueRecords records;

    public Leagues(DiscordRuntime runtime, Clock clock) {
        this.runtime = runtime;
        this.database = runtime.database();
        this.clock = clock;
        this.posts = new LeaguePosts(runtime, database, clock);
        this.teams = new LeagueTeams(database, posts, clock);
        this.finder = new LeagueFinder(database);
        this.records = new LeagueRecords(posts, runtime.games().bans(), clock);
        runtime.outbox().register(posts);
    }

    /** Makes the leagues count the points that {@code standings} pays. Call it before connecting to Discord. */
    public Leagues following(Standings standings) {
        standings.add(records);
        runtime.games().add(new LeagueScoring(posts));
        return this;
    }

    @Override
    public void start() {
        runtime.jobs().everyTick(posts::serveWhatIsDue);
    }

    @Override
    public void addTo(Routes routes) {
        records.declare(routes.data());
        routes.watchPlay(teams);
        Definitions define = new Definitions(League.NAME);
        OptionData which = define.text("which", 100).setAutoComplete(true);
        routes.command(define.inServers()
                .addSubcommands(
                        define.subcommand(
                                "start",
                                define.text("name", Titles.LONGEST_OPTION).setRequired(true),
                                define.number("days", 1, MOST_DAYS),
                                define.choice("counts", Counts.values()),
                                define.number("best", 1, MOST_DAYS),
                                TeamOption.of(define)),
                        define.subcommand("board", which),
                        define.subcommand("end", which)));
        routes.autocomplete(League.NAME, finder::suggest);
        routes.slash(
                "league start",
                (event, responder) -> Access.asAdmin(responder)
                        .then(guild -> termsIn(event))
                        .finish(terms -> runtime.titles()
                                .check(
                                        terms.name(),
                                        EventOptions.LONGEST_NAME,
                                        responder,
                                        host -> begin(terms, 1, host))));
        routes.slash("league board", (event, responder) -> finder.find(event, responder, this::show));
        routes.slash(
                "league end",
                (event, responder) ->
                        Access.asAdmin(responder).finish(guild -> finder.find(event, responder, Leagues::askToEnd)));
        addButtons(routes);
    }

    private void addButtons(Routes routes) {
        routes.keepQuick(League.NAME, LeagueCard.MY_PLACE, Ranking.ALL_SCORES, Scoreboard.EXPORT);
        routes.button(
                League.NAME,
                LeagueCard.MY_PLACE,
                Handler.once((id, responder) -> finder.byId(id.game(), responder)
                        .ifAccepted(league -> {
                            responder.privately(
                                    draw(league, responder.language(), card -> card.placeOf(responder.member())));
                            teams.askIfUndecided(league, responder);
                        })));
        routes.button(
                League.NAME,
                Ranking.ALL_SCORES,
                (id, responder) -> finder.byId(id.game(), responder)
                        .ifAccepted(league -> responder.inPlace(draw(
                                league,
                                responder.language(),
                                card -> card.allScores((int) id.detail(), responder.member())))));
        routes.slowButton(
                League.NAME,
                Scoreboard.EXPORT,
                Handler.once((id, responder) ->
                        finder.byId(id.game(), responder).finish(league -> export(league, responder))));
        routes.button(
                League.NAME,
                TeamQuestion.PICK,
                (id, responder) ->
                        finder.byId(id.game(), responder).finish(league -> teams.pick(league, id, responder)));
        routes.button(
                League.NAME,
                LeagueCard.NEXT_SEASON,
                Handler.once((id, responder) -> finder.byId(id.game(), responder)
                        .finish(last -> begin(last.terms(), nextSeason(last), responder))));
        routes.button(
                League.NAME,
                CONFIRM_END,
                Handler.once((id, responder) -> Access.asAdmin(responder)
                        .then(guild -> finder.byId(id.game(), responder))
                        .finish(league -> end(league, responder))));
    }

    private static Decision<League.Terms> termsIn(SlashCommandInteractionEvent event) {
        String name = EventOptions.nameIn(event);
        if (name.isEmpty()) {
            return Decision.refuse("league.needs-a-name");
        }
        return TeamOption.read(event)
                .then(sides -> sides.isEmpty() || Team.areRoles(sides)
                        ? Decision.accept(new League.Terms(
                                name,
                                event.getOption("days", USUAL_DAYS, OptionMapping::getAsInt),
                                Definitions.chosen(event, "counts", Counts.NIGHTS),
                                event.getOption("best", 0, OptionMapping::getAsInt),
                                sides))
                        : Decision.refuse("league.needs-roles"));
    }

    /**
     * The number for a league's next season. It is read from the database, since an old podium's button can be pressed
     * after later seasons.
     */
    private int nextSeason(League last) {
        return database.read(sql -> sql.select(
                        "SELECT max(season) + 1 FROM league WHERE guild_id = ? AND name = ?",
                        last.guild(),
                        last.terms().name())
                .mapTo(Integer.class)
                .one());
    }

    private Decision<League> begin(League.Terms terms, int season, Responder host) {
        return Access.asAdmin(host)
                .then(guild -> Access.placeForBoard(host))
                .then(place -> database.write(sql -> roomIn(sql, place)
                        .map(free -> posts.begin(sql, host.interaction().getIdLong(), place, terms, season))))
                .ifAccepted(league -> {
                    teams.leagueBegan(league);
                    bringDown(league, host);
                });
    }

    private static Decision<Place> roomIn(Handle sql, Place place) {
        List<League> running = League.running(sql, place.guild());
        if (running.stream().anyMatch(league -> league.channel() == place.channel())) {
            return Decision.refuse("league.already-running");
        }
        return running.size() < MOST_RUNNING
                ? Decision.accept(place)
                : Decision.refuse(
                        "league.too-many",
                        MOST_RUNNING,
                        new Markup.Trusted(running.stream()
                                .map(league -> Markup.channel(league.channel()))
                                .collect(Collectors.joining(", "))));
    }

    /**
     * Posts the table anew in the league's channel. It is shown in private if the league is over, belongs to another
     * channel, or may not be posted here.
     */
    private Decision<?> show(League league, Responder responder) {
        if (!league.isOver()
                && league.channel() == responder.interaction().getChannelIdLong()
                && Access.mayWrite(responder)) {
            bringDown(league, responder);
        } else {
            responder.inPlace(
                    draw(league, responder.language(), card -> card.draw(0, BotPermissions.mayAttach(responder))));
        }
        return Decision.accept(league);
    }

    private void bringDown(League league, Responder responder) {
        responder.publicly(
                posts.forItsChannel(league, 0),
                message -> database.writeLater(sql -> posts.replaceMessage(sql, league, message)));
    }

    private static Decision<?> askToEnd(League league, Responder admin) {
        if (league.isOver()) {
            return Decision.refuse("league.over");
        }
        admin.confirm(
                admin.language().say("league.end-question", Markup.title(league.title(admin.language()))),
                league.button(CONFIRM_END, 0));
        return Decision.accept(league);
    }

    private Decision<?> end(League league, Responder admin) {
        return database.write(sql -> Decision.require(
                                League.find(sql, league.id()).filter(current -> !current.isOver()), "league.over")
                        .ifAccepted(current -> posts.end(sql, current)))
                .ifAccepted(ended -> admin.conclude("league.ended", Markup.channel(ended.channel())));
    }

    /** Sends the results file to a moderator, or to anyone who may start a league. */
    private Decision<?> export(League league, Responder responder) {
        return responder.isModerator() || Access.memberHas(responder, Permission.MANAGE_SERVER)
                ? ResultsFile.send(
                        () -> new LeagueExport(database, runtime.games(), clock).file(league, responder.language()),
                        responder)
                : Decision.refuse("results.host-only");
    }

    private MessageCreateData draw(League league, Language language, Function<LeagueCard, MessageCreateData> part) {
        return database.read(
                sql -> part.apply(new LeagueCard(new LeagueTable(sql, league, clock.instant()), language)));
    }

    @Override
    public List<String> of(Frame event) {
        return database.read(sql -> League.running(sql, event.guild()).stream()
                .map(league -> new LeagueTable(sql, league, clock.instant()))
                .flatMap(table -> newsOf(table, event))
                .filter(line -> !line.isEmpty())
                .toList());
    }

    private static Stream<String> newsOf(LeagueTable table, Frame event) {
        if (table.hasCounted(event.gameId())) {
            return new LeagueCard(table, event.language()).news();
        }
        boolean couldHave =
                event.kind().equals(NightRules.KIND) && table.league().terms().counts() != Counts.DAILIES;
        return couldHave
                ? Stream.of(event.say(
                        "league.news.nothing", Markup.title(table.league().title(event.language()))))
                : Stream.empty();
    }
}
