package parlour.night.internal.chat;

import static java.util.Objects.requireNonNull;
import static parlour.night.internal.rules.TournamentRules.KIND;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import parlour.discord.Chat;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.LobbyCard;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.night.chat.EventOptions;
import parlour.night.chat.Planner;
import parlour.night.internal.rules.Tournament;
import parlour.night.internal.rules.TournamentEvent;
import parlour.night.internal.rules.TournamentRules;
import parlour.table.Table;
import parlour.table.internal.Contest;

/** The {@code /tournament} command, and the buttons on its board. */
public final class Tournaments implements Feature {
    static final String AGAIN = "again";
    static final String NEXT_ROUND = "next-round";
    static final String FINISH_ROUND = "finish-round";

    private static final String MIXED = "mixed";
    private static final int USUAL_ROUNDS = 3;

    private final Desk<Tournament> desk;
    private final Map<String, Contest> contests;
    private final Planner<Tournament.Terms> plans;

    public Tournaments(Chat chat, Map<String, Contest> contests, Planner<Tournament.Terms> plans) {
        TournamentRules rules = new TournamentRules();
        this.desk = chat.deskFor(rules, (tournament, frame) -> new TournamentBoard(tournament, frame, contests).draw());
        this.contests = contests;
        this.plans = plans;
        chat.tables().watch(new RoundRunner(rules, contests, chat.tables(), chat.herald()));
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions(KIND);
        OptionData game = define.choice(
                "game",
                Stream.concat(contests.keySet().stream(), Stream.of(MIXED)).toList(),
                (kind, language) -> language.say(kind.equals(MIXED) ? "tournament.mixed" : kind + ".label"));
        routes.command(define.inServers()
                .addSubcommands(
                        define.subcommand("start", game, define.number("rounds", 1, Tournament.MOST_ROUNDS))
                                .addOptions(EventOptions.all()),
                        define.subcommand("board"),
                        define.subcommand("end")));
        desk.addTo(routes);
        desk.routeRemoval(routes, Tournament::asLobby);
        desk.teach(
                routes,
                (tournament, frame) -> List.of(
                        frame.say(
                                "tournament.how.aim", tournament.terms().kinds().size()),
                        frame.say("night.how.example"),
                        frame.say("tournament.how.rules")));
        desk.routeAllScores(routes, Tournament::table);

        routes.slash("tournament start", (event, responder) -> {
            Tournament.Terms terms = terms(
                    event.getOption("game", MIXED, OptionMapping::getAsString),
                    event.getOption("rounds", USUAL_ROUNDS, OptionMapping::getAsInt),
                    EventOptions.nameIn(event));
            return plans.planOrStart(event, responder, terms, () -> open(terms, responder));
        });
        addButtons(routes);
    }

    private void addButtons(Routes routes) {
        routes.button(
                KIND,
                AGAIN,
                (id, responder) -> desk.find(id).then(last -> open(last.state().terms(), responder)));
        routes.button(
                KIND,
                LobbyCard.JOIN,
                (id, responder) -> desk.press(id, responder, Tournament::join).ifAccepted(table -> {
                    if (!(table.state().stage() instanceof Tournament.Lobby)) {
                        responder.tell("tournament.joined-late");
                    }
                }));
        routes.button(
                KIND,
                LobbyCard.LEAVE,
                (id, responder) -> desk.press(id, responder, Tournament::leave).ifAccepted(table -> {
                    if (!table.state().played().isEmpty() || table.state().stage() instanceof Tournament.Playing) {
                        responder.tell("tournament.left");
                    }
                }));
        routes.button(
                KIND,
                LobbyCard.START,
                (id, responder) -> desk.press(
                        id, responder, (tournament, by) -> tournament.callRound(by, responder.isModerator(), 1)));
        routes.button(
                KIND,
                NEXT_ROUND,
                (id, responder) -> desk.press(
                        id,
                        responder,
                        (tournament, by) -> tournament.callRound(by, responder.isModerator(), id.detail())));
        routes.button(
                KIND,
                FINISH_ROUND,
                (id, responder) -> desk.press(
                        id,
                        responder,
                        (tournament, by) -> tournament.stopRound(by, responder.isModerator(), id.detail())));
    }

    /** A mixed one takes the games in turn. */
    private Tournament.Terms terms(String game, int rounds, String name) {
        List<String> games = contests.containsKey(game) ? List.of(game) : List.copyOf(contests.keySet());
        List<String> kinds = IntStream.range(0, rounds)
                .mapToObj(round -> games.get(round % games.size()))
                .toList();
        return new Tournament.Terms(
                name,
                kinds,
                kinds.stream()
                        .mapToInt(kind -> requireNonNull(contests.get(kind)).mostPlayers())
                        .min()
                        .orElseThrow());
    }

    private Decision<Table<Tournament>> open(Tournament.Terms terms, Responder host) {
        return desk.start(host, List.of(host.member()), List.of(new TournamentEvent.Opened(terms, 1, false)));
    }
}
