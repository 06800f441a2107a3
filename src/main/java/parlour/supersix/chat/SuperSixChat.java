package parlour.supersix.chat;

import static parlour.supersix.rules.SuperSixRules.KIND;

import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import parlour.discord.Chat;
import parlour.discord.ComponentId;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.LobbyCard;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.supersix.rules.Event;
import parlour.supersix.rules.Finish;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.SuperSixRules;
import parlour.table.Table;

/** The {@code /supersix} command, and the buttons on its boards. */
public final class SuperSixChat implements Feature {
    private final Desk<Match> desk;
    private final Chance chance;

    public SuperSixChat(Chat chat, Chance chance) {
        this.desk = chat.deskFor(new SuperSixRules(), MatchBoard::draw);
        this.chance = chance;
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions(KIND);
        routes.command(define.inServers()
                .addSubcommands(
                        Opening.definition(define),
                        define.subcommand("roll"),
                        define.subcommand("board"),
                        define.subcommand("end"),
                        SimulateCommand.definition(define)));
        desk.addTo(routes);
        routes.slash("supersix start", new Opening(desk));
        routes.slash("supersix roll", (event, responder) -> rollByCommand(responder));
        routes.slowSlash("supersix simulate", new SimulateCommand(chance));
        routes.button(KIND, LobbyCard.JOIN, (id, responder) -> desk.press(id, responder, Match::join));
        routes.button(KIND, LobbyCard.LEAVE, (id, responder) -> desk.press(id, responder, Match::leave));
        routes.button(KIND, LobbyCard.START, this::start);
        routes.button(
                KIND,
                MatchBoard.ROLL,
                (id, responder) ->
                        desk.press(id, responder, (match, by) -> match.roll(by, OptionalLong.of(id.detail()), chance)));
        routes.button(
                KIND, MatchBoard.REMATCH, (id, responder) -> desk.find(id).then(game -> rematch(game, responder)));
    }

    private Decision<?> start(ComponentId id, Responder responder) {
        boolean moderator = responder.isModerator();
        return desk.press(id, responder, (match, by) -> match.start(by, moderator, chance));
    }

    private Decision<?> rollByCommand(Responder responder) {
        AtomicReference<Fact<Match>> made = new AtomicReference<>();
        return desk.running(responder)
                .then(game -> desk.play(
                        game,
                        responder.member(),
                        (match, by) ->
                                match.roll(by, OptionalLong.empty(), chance).ifAccepted(made::set)))
                .ifAccepted(table -> {
                    if (made.get() instanceof Event.Rolled rolled) {
                        responder.tell("supersix.you-rolled", rolled.roll().die(), desk.link(table));
                    } else {
                        responder.tell("supersix.welcome-back", desk.link(table));
                    }
                });
    }

    private Decision<Table<Match>> rematch(Table<Match> game, Responder responder) {
        if (!(game.state() instanceof Finish finish)) {
            return Decision.refuse("lobby.already-started");
        }
        return finish.rematch(game.seatFor(responder.member()))
                .then(next -> desk.start(
                        responder, next.seats().stream().map(game::member).toList(), next.facts()));
    }
}
