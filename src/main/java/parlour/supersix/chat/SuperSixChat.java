package parlour.supersix.chat;

import static parlour.supersix.rules.SuperSixRules.KIND;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import parlour.discord.Chat;
import parlour.discord.ComponentId;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Game;
import parlour.discord.LobbyCard;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Career;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Seat;
import parlour.settings.Settings;
import parlour.supersix.odds.Tactics;
import parlour.supersix.rules.Dice;
import parlour.supersix.rules.Event;
import parlour.supersix.rules.Finish;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Seed;
import parlour.supersix.rules.SuperSixRules;
import parlour.table.Table;
import parlour.text.Language;

/** The {@code /supersix} command, and the buttons on its boards. */
public final class SuperSixChat implements Game {
    private final Desk<Match> desk;
    private final Chance chance;
    private final Dice dice;
    private final Settings settings;

    /** Seeds and simulations come from {@code chance}, and the dice of live games from {@code dice}. */
    public SuperSixChat(Chat chat, Chance chance, Dice dice) {
        this.desk = chat.deskFor(new SuperSixRules(dice, new Tactics()), MatchBoard::draw);
        this.chance = chance;
        this.dice = dice;
        this.settings = chat.settings();
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions(KIND);
        routes.command(define.inServers()
                .addSubcommands(
                        Opening.definition(define),
                        define.subcommand("roll"),
                        OddsCommand.definition(define),
                        define.subcommand("board"),
                        define.subcommand("end"),
                        SimulateCommand.definition(define)));
        desk.addTo(routes);
        routes.setting(HouseRules.setting(settings));
        new ComputerSeats(desk).addTo(routes);
        routes.slash("supersix start", new Opening(desk, chance));
        routes.slash("supersix roll", (event, responder) -> rollByCommand(responder));
        routes.slowSlash("supersix odds", new OddsCommand(desk));
        routes.slowSlash("supersix simulate", new SimulateCommand(chance));
        routes.button(
                KIND,
                LobbyCard.JOIN,
                (id, responder) ->
                        desk.press(id, responder, (match, by) -> match.asLobby().then(lobby -> lobby.join(by))));
        routes.button(KIND, LobbyCard.LEAVE, (id, responder) -> desk.press(id, responder, Match::leave));
        routes.button(KIND, LobbyCard.START, this::start);
        routes.button(
                KIND,
                MatchBoard.ROLL,
                (id, responder) -> desk.press(id, responder, roll(OptionalLong.of(id.detail()))));
        MatchBoard.CHOICES.forEach(action -> routes.button(KIND, action, this::choose));
        routes.button(
                KIND, MatchBoard.REMATCH, (id, responder) -> desk.find(id).then(game -> rematch(game, responder)));
        routes.slowButton(
                KIND,
                MatchBoard.REVIEW,
                (id, responder) -> desk.find(id).then(game -> Review.show(desk, game, responder)));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Decision<?> startUsual(Responder host) {
        return new Opening(desk, chance).open(HouseRules.of(host.settings()), Optional.empty(), List.of(), host);
    }

    @Override
    public Stream<String> recordOf(Career career, Language language) {
        return Stream.of(language.say("supersix.stats.wins", career.games(Career.Tally::won), career.expectedWins()));
    }

    private Decision<?> start(ComponentId id, Responder responder) {
        boolean moderator = responder.isModerator();
        long interaction = responder.interaction().getIdLong();
        return desk.press(
                id,
                responder,
                (match, by) -> match.asLobby().then(lobby -> lobby.start(by, moderator, interaction, dice)));
    }

    private Move<Match> roll(OptionalLong turn) {
        return (match, by) -> match.asPlay().then(play -> play.roll(by, turn, dice));
    }

    private Decision<?> choose(ComponentId id, Responder responder) {
        int choice = MatchBoard.CHOICES.indexOf(id.action());
        return desk.press(
                id, responder, (match, by) -> match.asPlay().then(play -> play.choose(by, id.detail(), choice)));
    }

    private Decision<?> rollByCommand(Responder responder) {
        AtomicReference<Fact<Match>> made = new AtomicReference<>();
        return desk.running(responder)
                .then(game -> desk.play(
                        game,
                        responder.member(),
                        (match, by) ->
                                roll(OptionalLong.empty()).decide(match, by).ifAccepted(made::set)))
                .ifAccepted(table -> {
                    if (made.get() instanceof Event.Stepped stepped) {
                        responder.tell(
                                "supersix.you-rolled",
                                Cast.numbers(stepped.step().dice()),
                                desk.link(table));
                    } else {
                        responder.tell("supersix.welcome-back", desk.link(table));
                    }
                });
    }

    private Decision<Table<Match>> rematch(Table<Match> game, Responder responder) {
        if (!(game.state() instanceof Finish finish)) {
            return Decision.refuse("lobby.already-started");
        }
        Seat own = game.seatFor(responder.member());
        return finish.rematch(own, Seed.random(chance), seat -> game.member(seat) == Table.ERASED)
                .then(next -> desk.start(
                        responder,
                        next.seats().stream()
                                .map(seat -> seat.equals(own) ? responder.member() : game.member(seat))
                                .toList(),
                        List.of(next.opening())));
    }
}
