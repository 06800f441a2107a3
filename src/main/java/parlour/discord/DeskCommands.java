package parlour.discord;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import net.dv8tion.jda.api.components.buttons.Button;
import org.apache.commons.lang3.StringUtils;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Refusal;
import parlour.game.Rules;
import parlour.game.Seat;
import parlour.game.State;
import parlour.table.Outcome;
import parlour.table.Table;
import parlour.table.Tables;
import parlour.table.internal.Transaction;

/** The commands and buttons that find, show and end a game, of which a channel can hold several. */
record DeskCommands<S extends State>(
        Desk<S> desk, Rules<S> rules, Tables tables, BiFunction<Transaction, Table<S>, Fact<S>> ending) {
    static final String FIND = "desk-find";

    private static final int MOST_OFFERED = 15;

    void addTo(Routes routes) {
        route(
                routes,
                "board",
                (game, responder) -> Decision.accept(game).ifAccepted(table -> desk.replyWithBoard(table, responder)));
        route(routes, "end", this::end);
        routes.button(
                rules.kind(),
                Frame.FINISH,
                (id, responder) -> desk.find(id)
                        .then(game -> desk.press(
                                id,
                                responder,
                                (state, by) -> mayEnd(game, state, by, responder)
                                        .then(allowed -> Decision.require(rules.finishNow(state), "game.over")))));
        routes.button(
                rules.kind(),
                FIND,
                Handler.once((id, responder) -> desk.running(responder)
                        .ifAccepted(game -> responder.privately(Messages.text(meant(game, responder).stream()
                                .map(table -> link(table, responder))
                                .collect(joining("\n")))))));
    }

    /** One who plays at none of several tables is asked which they mean. */
    private void route(Routes routes, String subcommand, Handler<Table<S>> handler) {
        String action = "desk-" + subcommand;
        routes.slash(
                rules.kind() + " " + subcommand,
                (event, responder) -> desk.running(responder)
                        .fold(
                                game -> handleOrAsk(meant(game, responder), action, handler, responder),
                                Decision.Refused::new));
        routes.button(
                rules.kind(),
                action,
                Handler.once((id, responder) ->
                        desk.find(id).fold(game -> handler.handle(game, responder), Decision.Refused::new)));
    }

    private Decision<?> handleOrAsk(
            List<Table<S>> games, String action, Handler<Table<S>> handler, Responder responder) {
        if (games.size() == 1) {
            return handler.handle(games.get(0), responder);
        }
        Question.ask(
                responder,
                responder.language().say("game.which-table"),
                games.stream()
                        .map(game -> Button.primary(responder.frame(game).id(action, 0), label(game, responder)))
                        .toList());
        return Decision.accept(games);
    }

    /** The member's own game, or the channel's own if it has no numbered tables, or else all that are running. */
    private List<Table<S>> meant(Table<S> likeliest, Responder responder) {
        List<Table<S>> all = desk.allRunning(responder);
        boolean hasTables = all.stream().anyMatch(game -> game.place().table() > 0);
        boolean clear =
                likeliest.isPlayedBy(responder.member()) || (likeliest.place().isChannelsOwn() && !hasTables);
        return clear || all.isEmpty()
                ? List.of(likeliest)
                : all.stream().limit(MOST_OFFERED).toList();
    }

    private String link(Table<S> game, Responder responder) {
        return responder.language().say("game.link", label(game, responder), desk.link(game));
    }

    private String label(Table<S> game, Responder responder) {
        return StringUtils.defaultIfEmpty(
                responder.frame(game).label(), responder.language().say(rules.kind() + ".label"));
    }

    private Decision<?> end(Table<S> game, Responder responder) {
        Outcome<S> outcome = tables.together(transaction -> {
            Table<S> current = transaction.reload(game);
            Seat by = current.seatFor(responder.member());
            Optional<Refusal> refusal = current.state().isOver()
                    ? Optional.of(Refusal.of("game.over"))
                    : mayEnd(current, current.state(), by, responder).whyNot();
            if (refusal.isPresent()) {
                return new Outcome<>(current, refusal);
            }
            Fact<S> last = rules.concede(current.state(), by).orElseGet(() -> ending.apply(transaction, current));
            return new Outcome<>(transaction.append(current, last), refusal);
        });
        return desk.decision(outcome).ifAccepted(table -> desk.replyWithBoard(table, responder));
    }

    private Decision<Boolean> mayEnd(Table<S> game, S state, Seat by, Responder responder) {
        if (responder.isModerator()) {
            return Decision.accept(true);
        }
        if (game.place().occasion().isClosed()) {
            return Decision.refuse("game.moderators-only");
        }
        return by.equals(state.host()) ? Decision.accept(true) : Decision.refuse("game.host-only", state.host());
    }
}
