package parlour.discord.actions;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.modals.Modal;
import parlour.discord.board.BoardPublisher;
import parlour.discord.board.BoardUpdater;
import parlour.discord.message.ComponentId;
import parlour.discord.rest.InteractionReply;
import parlour.discord.routing.Access;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.discord.ui.Ranking;
import parlour.engine.Games;
import parlour.engine.NewGame;
import parlour.engine.Occasion;
import parlour.engine.Opener;
import parlour.engine.Outcome;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.members.MemberNames;
import parlour.rules.Closure;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Refusal;
import parlour.rules.Roster;
import parlour.rules.Rules;
import parlour.rules.Seat;
import parlour.rules.State;
import parlour.text.Language;

/** What every game with a board does in the same way: starting, finding, moving, showing and ending. */
public final class GameActions<S extends State> {
    /** How long a practice game stays open. */
    public static final Duration PRACTICE_TIME = Duration.ofHours(1);

    private final Rules<S> rules;
    private final Games games;
    private final BoardPublisher publisher;
    private final RefusalWording wording;

    public GameActions(Rules<S> rules, Games games, BoardPublisher publisher, MemberNames names) {
        this.wording = new RefusalWording(names, publisher);
        this.rules = rules;
        this.games = games;
        this.publisher = publisher;
    }

    /** Routes the {@code board} and {@code end} subcommands, and the buttons that find and finish a game. */
    public void addTo(Routes routes) {
        addTo(routes, rules.kind());
    }

    /** Routes {@code board}, {@code end} and their buttons for a game that shares another game's {@code command}. */
    public void addTo(Routes routes, String command) {
        new GameCommands<>(
                        this,
                        rules,
                        command,
                        games,
                        (transaction, game) ->
                                rules.finishNow(game.state()).orElseGet(() -> rules.close(Closure.ENDED)))
                .addTo(routes);
    }

    /**
     * Routes {@code board}, {@code end} and their buttons. {@code ending} returns the fact that ends the game, and may
     * end other games in the same transaction.
     */
    public void addTo(Routes routes, BiFunction<Transaction, StoredGame<S>, Fact<S>> ending) {
        new GameCommands<>(this, rules, rules.kind(), games, ending).addTo(routes);
    }

    /** Routes the button {@link LobbyCard#REMOVE}. {@code lobby} refuses once the game has begun. */
    public void routeRemoval(Routes routes, Function<S, Decision<Roster>> lobby) {
        new LobbyRemoval<>(this, rules, lobby).addTo(routes);
    }

    /** Routes {@code All scores}, which opens in private on the member's own page. */
    public void routeAllScores(Routes routes, BiFunction<S, Frame, Ranking<Seat>> rankingOf) {
        routes.keepQuick(rules.kind(), Ranking.ALL_SCORES);
        routes.button(
                rules.kind(),
                Ranking.ALL_SCORES,
                (id, responder) -> find(id).ifAccepted(game -> {
                    Frame frame = responder.frame(game).withPay(() -> games.payOf(game.id()));
                    responder.inPlace(rankingOf
                            .apply(game.state(), frame)
                            .page(
                                    (int) id.detail(),
                                    game.seatFor(responder.member())::equals,
                                    page -> frame.id(Ranking.ALL_SCORES, page),
                                    frame.language()));
                }));
    }

    /**
     * The id of a button that tells a member where their game of that kind is.
     *
     * @param detail only makes the id differ from others
     */
    public static String idToFind(String kind, long detail) {
        return new ComponentId(kind, GameCommands.FIND, 0, detail).text();
    }

    /** Answers {@link Frame#howToPlay} in private, with one section for each text. */
    public void teach(Routes routes, BiFunction<S, Frame, List<String>> lesson) {
        routes.keepQuick(rules.kind(), Frame.HOW_TO_PLAY);
        routes.button(
                rules.kind(),
                Frame.HOW_TO_PLAY,
                Handler.once((id, responder) -> find(id).ifAccepted(game -> {
                    Card card = new Card();
                    lesson.apply(game.state(), responder.frame(game)).forEach(card::section);
                    responder.privately(card.message(Accent.RUNNING));
                })));
    }

    /**
     * Starts a game where the interaction happened, and answers with its board. If one is running there, a tap in a
     * private menu is given that one, brought down, and anything else is refused.
     */
    public Decision<StoredGame<S>> start(Responder responder, List<Long> members, List<Fact<S>> facts) {
        return start(
                responder,
                (transaction, place) -> transaction.open(
                        responder.asOpener(),
                        new NewGame<>(rules, members, facts),
                        responder.interaction().getIdLong(),
                        place));
    }

    /** Starts a game through {@code open}, which is given the channel's own place and may choose one beside it. */
    public Decision<StoredGame<S>> start(
            Responder responder, BiFunction<Transaction, Place, Decision<StoredGame<S>>> open) {
        return Access.placeForBoard(responder)
                .then(place -> games.together(transaction -> open.apply(transaction, place))
                        .fold(Decision::accept, refusal -> refusedStart(refusal, responder)))
                .ifAccepted(game -> replyWithBoard(game, responder));
    }

    private Decision<StoredGame<S>> refusedStart(Refusal refusal, Responder responder) {
        return responder.cameFromPrivate() && refusal.key().equals(rules.kind() + ".already-running")
                ? find(((StoredGame<?>) refusal.arguments().get(0)).id())
                : wording.withLinks(refusal);
    }

    /**
     * The game that is running where the interaction happened. Of several, it is the one that waits for the member,
     * else one that they play in, else the channel's own.
     */
    public Decision<StoredGame<S>> running(Responder responder) {
        if (Access.guildOf(responder).whyNot().isPresent()) {
            return Decision.refuse("game.servers-only");
        }
        long member = responder.member();
        Comparator<StoredGame<S>> likelier = Comparator.comparing(
                        (StoredGame<S> game) -> !game.state().waiting().on().equals(Optional.of(game.seatFor(member))))
                .thenComparing(game -> !game.isPlayedBy(member))
                .thenComparing(game -> game.place().occasion() == Occasion.DUEL)
                .thenComparing(game -> !game.place().isChannelsOwn());
        return Decision.require(allRunning(responder).stream().min(likelier), rules.kind() + ".none-running");
    }

    /** All games of this kind that are running where the interaction happened, by table. */
    public List<StoredGame<S>> allRunning(Responder responder) {
        return games.allRunning(rules, responder.interaction().getChannelIdLong());
    }

    /** The game that a button or modal belongs to, running or not. */
    public Decision<StoredGame<S>> find(ComponentId id) {
        return find(id.game());
    }

    public Decision<StoredGame<S>> find(long id) {
        return games.find(rules, id).map(Decision::accept).orElseGet(() -> missing(id));
    }

    /** Starts a member's attempt at a daily, with no board, unless there is a game of that id. */
    public void startAlone(long id, long guild, long member, List<Fact<S>> facts) {
        if (!games.exists(rules, id)) {
            games.together(transaction -> openAlone(transaction, id, Place.withoutBoard(guild, id), member, facts));
        }
    }

    /** Starts a practice game, in a server or a DM, and ends the member's others of this kind. */
    public Decision<StoredGame<S>> startPractice(Responder responder, List<Fact<S>> facts) {
        practiceOf(responder.member())
                .ifPresent(game -> games.together(transaction -> transaction.append(game, rules.close(Closure.ENDED))));
        long id = responder.interaction().getIdLong();
        Place place = Place.withoutBoard(Access.guildOf(responder).ifAny().orElse(Place.NO_SERVER), id)
                .beside(Occasion.PRACTICE, 0);
        return games.together(transaction -> openAlone(transaction, id, place, responder.member(), facts));
    }

    public Optional<StoredGame<S>> practiceOf(long member) {
        return runningWith(member).stream()
                .filter(game -> game.place().occasion() == Occasion.PRACTICE)
                .findFirst();
    }

    private Decision<StoredGame<S>> openAlone(
            Transaction transaction, long id, Place place, long member, List<Fact<S>> facts) {
        return transaction.open(new Opener(member, false), new NewGame<>(rules, List.of(member), facts), id, place);
    }

    /**
     * Routes a command that makes a move without naming its game. That can be the channel's, or one that the member
     * plays in private. Where it could be either, they are asked.
     *
     * @param mayMove whether the seat could move in that game now
     * @param nameOf the label of the button that picks the game
     * @param move gives the move that the command stands for, to be made in one of those games
     */
    public void routeMove(
            Routes routes,
            String command,
            BiFunction<S, Seat, Decision<?>> mayMove,
            BiFunction<S, Language, String> nameOf,
            Function<SlashCommandInteractionEvent, Handler<StoredGame<S>>> move) {
        new GamePicker<>(this, rules, games, mayMove, nameOf).route(routes, command, move);
    }

    public List<StoredGame<S>> runningIn(long guild) {
        return games.runningIn(rules, guild);
    }

    /** The running games, in any server, in which the member has a seat. */
    public List<StoredGame<S>> runningWith(long member) {
        return games.runningWith(rules, member);
    }

    /** Makes the move that a button on the board stands for, and updates that board. */
    public Decision<StoredGame<S>> press(ComponentId id, Responder responder, Move<S> move) {
        return pressed(attempt(id, responder, move), responder);
    }

    /** Makes a board button's move. If it is allowed, {@code then} runs in its transaction, and can start games. */
    public Decision<StoredGame<S>> press(
            ComponentId id, Responder responder, Move<S> move, BiConsumer<Transaction, StoredGame<S>> then) {
        return pressed(
                find(id).map(game -> games.together(transaction -> {
                    Outcome<S> outcome = transaction.play(game, responder.member(), move);
                    if (outcome.refusal().isEmpty()) {
                        then.accept(transaction, outcome.game());
                    }
                    return outcome;
                })),
                responder);
    }

    private Decision<StoredGame<S>> pressed(Decision<Outcome<S>> attempt, Responder responder) {
        return attempt.ifAccepted(outcome -> outcome.refusal()
                        .ifPresentOrElse(
                                refusal -> publisher.update(outcome.game(), board -> board.refused(responder.reply())),
                                () -> showPress(outcome.game(), responder)))
                .then(this::decision);
    }

    /** Makes a move that came from elsewhere, and updates the board where it stands. The caller answers the member. */
    public Decision<StoredGame<S>> play(StoredGame<S> game, long member, Move<S> move) {
        return decision(games.play(game, member, move)).ifAccepted(publisher::refresh);
    }

    /** Makes the move of a button on a private message, and updates the board. The caller answers the member. */
    public Decision<StoredGame<S>> play(ComponentId id, Responder responder, Move<S> move) {
        return attempt(id, responder, move).then(this::decision).ifAccepted(publisher::refresh);
    }

    /** Makes a move, and answers it in public with the board. {@code first} may answer in private before that. */
    public Decision<StoredGame<S>> playAloud(
            StoredGame<S> game, Responder responder, Move<S> move, Consumer<StoredGame<S>> first) {
        return decision(games.play(game, responder.member(), move))
                .ifAccepted(first)
                .ifAccepted(stored -> replyWithBoard(stored, responder));
    }

    /** Asks the rules what a member may do in a running game. It changes nothing, and waits for no write. */
    public <T> Decision<T> ask(StoredGame<S> game, Responder responder, BiFunction<S, Seat, Decision<T>> question) {
        if (game.isClosedTo(responder.member())) {
            return Decision.refuse("game.closed");
        }
        return game.state().isOver()
                ? Decision.refuse("game.over")
                : question.apply(game.state(), game.seatFor(responder.member()))
                        .fold(Decision::accept, refusal -> wording.withNames(refusal, game));
    }

    /** Opens a modal from a button, if the rules would let the member use it. */
    public <T> Decision<T> openForm(
            ComponentId id,
            Responder responder,
            BiFunction<S, Seat, Decision<T>> allowed,
            BiFunction<T, Frame, Modal> form) {
        return find(id).then(game -> {
            Decision<T> decision = ask(game, responder, allowed)
                    .ifAccepted(what -> responder.open(form.apply(what, responder.frame(game))));
            if (!responder.cameFromPrivate()) {
                publisher.update(game, board -> board.noticed(responder.reply()));
            }
            return decision;
        });
    }

    /** The game, and all rematches in its series, the newest first. */
    public Stream<StoredGame<S>> series(StoredGame<S> game) {
        return games.series(game);
    }

    public List<Fact<S>> facts(StoredGame<S> game) {
        return games.facts(game);
    }

    /** A link to the game's board. A result moves to the bottom of the channel, so its link is the channel's. */
    public String link(StoredGame<S> game) {
        return publisher.link(game);
    }

    /** A link to the board of a game of any kind, after the label that tells it from others in its channel. */
    public String namedLink(StoredGame<?> game, Responder responder) {
        return responder.language().say("game.link", responder.frame(game).labelOrKind(), publisher.link(game));
    }

    private Decision<Outcome<S>> attempt(ComponentId id, Responder responder, Move<S> move) {
        return games.play(rules, id.game(), responder.member(), move)
                .map(Decision::accept)
                .orElseGet(() -> missing(id.game()));
    }

    private <T> Decision<T> missing(long id) {
        return Decision.refuse(games.exists(rules, id) ? "game.damaged" : "game.unknown");
    }

    /** Answers a press with the board. A result is posted at the bottom, as the board may have scrolled away. */
    private void showPress(StoredGame<S> game, Responder responder) {
        boolean result = BoardPublisher.movesDown(game) && Access.mayWrite(responder);
        show(game, responder, result ? BoardUpdater::reply : BoardUpdater::pressed);
    }

    /** Answers with a new board. If the member may not write in the channel, it updates the old one instead. */
    void replyWithBoard(StoredGame<S> game, Responder responder) {
        if (Access.mayWrite(responder)) {
            show(game, responder, BoardUpdater::reply);
        } else {
            publisher.refresh(game);
            responder.tell("game.see-board", link(game));
        }
    }

    private void show(StoredGame<S> game, Responder responder, BiConsumer<BoardUpdater, InteractionReply> answer) {
        if (!publisher.update(game, board -> answer.accept(board, responder.reply()))) {
            responder.tell("bot.not-shown");
        }
    }

    Decision<StoredGame<S>> decision(Outcome<S> outcome) {
        return outcome.refusal()
                .map(refusal -> wording.<StoredGame<S>>withNames(refusal, outcome.game()))
                .orElseGet(() -> Decision.accept(outcome.game()));
    }
}
