package parlour.discord.actions;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import parlour.discord.message.Messages;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Question;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Frame;
import parlour.discord.ui.LobbyCard;
import parlour.engine.Games;
import parlour.engine.Outcome;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.members.MemberIds;
import parlour.rules.Closure;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Refusal;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;

/**
 * The commands and buttons that find, show and end a game, of which a channel can hold several. {@code command} is the
 * game's kind, unless the game shares another game's command.
 */
record GameCommands<S extends State>(
        GameActions<S> actions,
        Rules<S> rules,
        String command,
        Games storedGames,
        BiFunction<Transaction, StoredGame<S>, Fact<S>> ending) {
    static final String FIND = "desk-find";

    private static final String CONFIRM_END = "desk-confirm-end";
    private static final int MOST_OFFERED = 15;
    private static final Duration TOKENS_LIFE = Duration.ofMinutes(15);

    void addTo(Routes routes) {
        route(
                routes,
                "board",
                (game, responder) ->
                        Decision.accept(game).ifAccepted(stored -> actions.replyWithBoard(stored, responder)));
        route(routes, "end", this::endOrAsk);
        routes.button(
                rules.kind(),
                CONFIRM_END,
                Handler.once((id, responder) ->
                        actions.find(id).then(game -> end(game, responder).map(done -> true))));
        new CarefulButton<>(
                        actions,
                        (game, id, responder) -> (state, by) -> mayEnd(game, state, by, responder)
                                .then(allowed -> Decision.require(rules.finishNow(state), "game.over")),
                        (game, responder) ->
                                CarefulButton.beforeFinishing(game.state().stillPlaying(), responder))
                .addTo(routes, rules.kind(), Frame.FINISH);
        new CarefulButton<>(
                        actions,
                        (game, id, responder) -> (state, by) -> state.isLobby()
                                ? mayEnd(game, state, by, responder).map(allowed -> rules.close(Closure.ENDED))
                                : Decision.refuse("lobby.too-late-to-call-off"),
                        (game, responder) -> game.members().stream()
                                        .anyMatch(other -> MemberIds.isMember(other) && other != responder.member())
                                ? Optional.of(responder.language().say("lobby.call-off-question"))
                                : Optional.empty())
                .addTo(routes, rules.kind(), LobbyCard.CALL_OFF);
        routes.keepQuick(rules.kind(), FIND);
        routes.button(
                rules.kind(),
                FIND,
                Handler.once(
                        (id, responder) -> actions.running(responder).ifAccepted(game -> tellWhere(game, responder))));
    }

    private void tellWhere(StoredGame<S> likeliest, Responder responder) {
        String links = meant(likeliest, responder).stream()
                .map(game -> actions.namedLink(game, responder))
                .collect(joining("\n"));
        boolean hasNone = likeliest.place().table() > 0 && !likeliest.isPlayedBy(responder.member());
        responder.privately(Messages.text(hasNone ? responder.language().say("game.no-table", links) : links));
    }

    /**
     * Routes a subcommand that acts on one running game. A member who plays at none of several tables is asked which
     * they mean.
     */
    private void route(Routes routes, String subcommand, Handler<StoredGame<S>> handler) {
        String action = "desk-" + subcommand;
        Handler<SlashCommandInteractionEvent> own = (event, responder) -> actions.running(responder)
                .fold(game -> handleOrAsk(meant(game, responder), action, handler, responder), Decision.Refused::new);
        if (command.equals(rules.kind())) {
            routes.slash(command + " " + subcommand, own);
        } else {
            routes.share(
                    command + " " + subcommand,
                    other -> (event, responder) -> (isMeant(responder) ? own : other).handle(event, responder));
        }
        routes.button(
                rules.kind(),
                action,
                Handler.once((id, responder) ->
                        actions.find(id).fold(game -> handler.handle(game, responder), Decision.Refused::new)));
    }

    /**
     * Whether a command that two kinds share is meant for this kind. Its game must be running, and either the member
     * plays in it or no game of the other kind is running.
     */
    private boolean isMeant(Responder responder) {
        return actions.running(responder)
                .ifAny()
                .filter(game -> game.isPlayedBy(responder.member())
                        || !storedGames.isRunning(command, game.place().channel()))
                .isPresent();
    }

    private Decision<?> handleOrAsk(
            List<StoredGame<S>> games, String action, Handler<StoredGame<S>> handler, Responder responder) {
        if (games.size() == 1) {
            return handler.handle(games.get(0), responder);
        }
        Question.ask(
                responder,
                responder.language().say("game.which-table"),
                games.stream()
                        .map(game -> Button.primary(
                                responder.frame(game).id(action, 0),
                                responder.frame(game).labelOrKind()))
                        .toList());
        return Decision.accept(games);
    }

    /**
     * The games that the member may mean: their own, or the channel's own if it has no numbered tables, or else all
     * that are running.
     */
    private List<StoredGame<S>> meant(StoredGame<S> likeliest, Responder responder) {
        List<StoredGame<S>> all = actions.allRunning(responder);
        boolean hasTables = all.stream().anyMatch(game -> game.place().table() > 0);
        boolean clear =
                likeliest.isPlayedBy(responder.member()) || (likeliest.place().isChannelsOwn() && !hasTables);
        return clear || all.isEmpty()
                ? List.of(likeliest)
                : all.stream().limit(MOST_OFFERED).toList();
    }

    /**
     * Ends the game, but first asks a moderator who is not playing in it. With several tables about, they may well have
     * the wrong one.
     */
    private Decision<?> endOrAsk(StoredGame<S> game, Responder responder) {
        if (!rules.seatsAtOneTable()
                || !responder.isModerator()
                || game.isPlayedBy(responder.member())
                || game.state().isOver()) {
            return end(game, responder);
        }
        Frame frame = responder.frame(game);
        responder.confirm(frame.say("game.end-question", actions.namedLink(game, responder)), frame.id(CONFIRM_END, 0));
        return Decision.accept(game);
    }

    private Decision<?> end(StoredGame<S> game, Responder responder) {
        AtomicBoolean onlyLeft = new AtomicBoolean();
        Outcome<S> outcome = storedGames.together(transaction -> {
            StoredGame<S> current = transaction.reload(game);
            Seat by = current.seatFor(responder.member());
            Optional<Refusal> refusal = current.state().isOver()
                    ? Optional.of(Refusal.of("game.over"))
                    : mayEnd(current, current.state(), by, responder).whyNot();
            if (refusal.isPresent()) {
                return new Outcome<>(current, refusal);
            }
            Optional<Fact<S>> leaving = rules.concede(current.state(), by);
            StoredGame<S> after =
                    transaction.append(current, leaving.orElseGet(() -> ending.apply(transaction, current)));
            onlyLeft.set(leaving.isPresent() && !after.state().isOver());
            return new Outcome<>(after, refusal);
        });
        return actions.decision(outcome).ifAccepted(stored -> {
            if (onlyLeft.get()) {
                responder.tell("game.left-instead");
            } else if (responder.cameFromPrivate()) {
                responder.conclude("game.done");
            }
            actions.replyWithBoard(stored, responder);
        });
    }

    private Decision<Boolean> mayEnd(StoredGame<S> game, S state, Seat by, Responder responder) {
        // A game that rests ends by itself only after a week, and its host may not have the command.
        boolean rests = !game.place().can(Place.Ability.EDIT_LATER) && storedGames.isIdleFor(TOKENS_LIFE, game);
        if (responder.isModerator() || rests) {
            return Decision.accept(true);
        }
        if (game.place().occasion().isClosed()) {
            return Decision.refuse("game.moderators-only");
        }
        return by.equals(state.host()) ? Decision.accept(true) : Decision.refuse("game.host-only", state.host());
    }
}
