package parlour.night.chat;

import static parlour.night.rules.NightRules.KIND;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.Handle;
import parlour.discord.Chat;
import parlour.discord.Definitions;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Game;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Points;
import parlour.game.Result;
import parlour.night.rules.Event;
import parlour.night.rules.Night;
import parlour.night.rules.NightRules;
import parlour.table.Finished;
import parlour.table.Table;

/** The {@code /night} command. It adds every game that is finished in its channel to the evening's score. */
public final class NightChat implements Feature {
    private final Desk<Night> desk;
    private final List<Game> games;

    public NightChat(Chat chat, List<Game> games) {
        this.desk = chat.deskFor(new NightRules(), (night, frame) -> new NightBoard(night, frame).draw(games));
        this.games = List.copyOf(games);
        chat.tables().add(this::score);
    }

    @Override
    public void addTo(Routes routes) {
        Definitions define = new Definitions(KIND);
        routes.command(define.inServers()
                .addSubcommands(define.subcommand("start"), define.subcommand("board"), define.subcommand("end")));
        desk.addTo(routes);
        desk.teach(routes, (night, frame) -> List.of(frame.say("night.how.aim"), frame.say("night.how.example")));
        routes.slash("night start", (event, responder) -> start(responder));
        routes.button(KIND, NightBoard.START, (id, responder) -> start(responder));
        games.forEach(game -> routes.hintButton(KIND, game.kind(), (id, responder) -> game.startUsual(responder)));
    }

    private Decision<?> start(Responder host) {
        return desk.start(host, List.of(host.member()), List.of(new Event.Opened()));
    }

    /** An evening is for fun, so unranked games count too, and a computer is an opponent like any other. */
    private void score(Handle sql, Finished game) {
        Optional<Long> maker = game.maker()
                .filter(member -> member != Table.ERASED
                        && games.stream()
                                .anyMatch(it ->
                                        it.takesTurnsAsMaker() && it.kind().equals(game.kind())));
        List<Result> players = game.ofMembers();
        ToIntFunction<Result> points = Points.among(game.results());
        desk.amend(
                sql,
                game.place(),
                players.stream().map(game::member).toList(),
                seatOf -> new Event.Scored(
                        game.kind(),
                        players.stream()
                                .map(result -> new Event.Award(
                                        seatOf.apply(game.member(result)), points.applyAsInt(result), result.won()))
                                .toList(),
                        maker.map(seatOf).orElse(null)));
    }
}
