package parlour.games.ladder.chat;

import static parlour.games.ladder.rules.LadderRules.KIND;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.modals.Modal;
import org.jspecify.annotations.Nullable;
import parlour.discord.actions.GameActions;
import parlour.discord.actions.NextGame;
import parlour.discord.message.ComponentId;
import parlour.discord.message.Markup;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.engine.Occasion;
import parlour.engine.StoredGame;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.rules.Chain;
import parlour.games.ladder.rules.Event;
import parlour.games.ladder.rules.Puzzle;
import parlour.play.ArenaPuzzle;
import parlour.play.DailyPuzzle;
import parlour.rules.Decision;
import parlour.rules.Refusal;
import parlour.text.Language;

/** A member's private play at a puzzle: their own board, its buttons, and {@code /ladder answer}. */
final class Climbing implements Feature {
    static final String PLAY = "play";
    static final int LONGEST_CHAIN = 1_000;

    static final String ADD = "add";
    static final String UNDO = "undo";
    static final String HINT = "hint";
    static final String CONFIRM_HINT = "confirm-hint";
    static final String ANOTHER = "another";
    static final String CONFIRM_ANOTHER = "confirm-another";
    static final String GIVE_UP = "give-up";
    private static final String CONFIRM_GIVE_UP = "confirm-give-up";

    private static final String FIELD = "words";
    private static final Map<String, String> PLAINER = Map.of(
            "ladder.check.length",
            "ladder.step.length",
            "ladder.check.differences",
            "ladder.step.differences",
            "ladder.check.unknown",
            "ladder.step.unknown");

    private final GameActions<Puzzle> actions;
    private final Dictionaries dictionaries;
    private final Clock clock;
    private Optional<DailyPuzzle.Host> daily = Optional.empty();
    private Optional<ArenaPuzzle.Host> arena = Optional.empty();

    Climbing(GameActions<Puzzle> actions, Dictionaries dictionaries, Clock clock) {
        this.actions = actions;
        this.dictionaries = dictionaries;
        this.clock = clock;
    }

    void hostedBy(DailyPuzzle.Host host) {
        daily = Optional.of(host);
    }

    void hostedBy(ArenaPuzzle.Host host) {
        arena = Optional.of(host);
    }

    Optional<DailyPuzzle.Host> daily() {
        return daily;
    }

    @Override
    public void addTo(Routes routes) {
        Handler<ComponentId> openOnce = Handler.once(this::open);
        actions.teach(routes, ClimbCard::howToPlay);
        routes.keepQuick(KIND, ADD, UNDO);
        routes.wayOn((refusal, id, responder) ->
                refusal.key().equals("game.over") && id.feature().equals(KIND) && responder.cameFromPrivate()
                        ? actions.find(id)
                                .ifAny()
                                .filter(game -> game.state().isOver())
                                .map(game -> Decision.accept(game).ifAccepted(over -> show(over, "", responder)))
                        : Optional.empty());
        routes.button(
                KIND,
                PLAY,
                (id, responder) -> responder.cameFromPrivate() ? open(id, responder) : openOnce.handle(id, responder));
        routes.button(
                KIND,
                ADD,
                (id, responder) -> actions.openForm(
                        id,
                        responder,
                        (puzzle, by) -> puzzle.mayClimb(by).map(climb -> Map.entry(puzzle, climb)),
                        (at, frame) -> form(new ClimbCard(at.getKey(), at.getValue(), frame))));
        routes.form(
                KIND,
                ADD,
                (form, responder) ->
                        actions.find(form.id()).then(game -> climb(game, form.text(FIELD), false, responder)));
        actions.routeMove(
                routes,
                "ladder answer",
                Puzzle::mayClimb,
                Climbing::nameOf,
                event -> (game, responder) -> climb(game, Questions.text(event, "ladder"), true, responder));
        routes.button(
                KIND,
                UNDO,
                (id, responder) -> actions.play(
                                id, responder, (puzzle, by) -> puzzle.undo(by, id.detail(), clock.instant()))
                        .ifAccepted(game -> show(game, "", responder)));
        routes.button(KIND, GIVE_UP, this::askToGiveUp);
        routes.button(
                KIND,
                CONFIRM_GIVE_UP,
                (id, responder) ->
                        actions.play(id, responder, Puzzle::giveUp).ifAccepted(game -> show(game, "", responder)));
        routes.solverButton(KIND, HINT, (id, responder) -> actions.find(id).then(game -> askOrHint(game, responder)));
        routes.solverButton(
                KIND, CONFIRM_HINT, (id, responder) -> actions.find(id).then(game -> giveHint(game, responder)));
    }

    private static String nameOf(Puzzle puzzle, Language language) {
        return language.say(
                switch (puzzle.posed().origin()) {
                    case DAILY -> "daily.label.ladder";
                    case PRACTICE -> "practice.label";
                    case ARENA -> "arena.label";
                    case GENERATED, SET -> "game.button.this-channel";
                });
    }

    /** Shows the member their ladder. A puzzle that closes when everyone is done now waits for this member too. */
    private Decision<?> open(ComponentId id, Responder responder) {
        return actions.find(id)
                .then(game -> actions.ask(
                                game,
                                responder,
                                (puzzle, by) -> puzzle.isOut(by)
                                        ? Decision.<Boolean>refuse("ladder.puzzle.taken-out")
                                        : Decision.accept(puzzle.closesWhenDone() && !puzzle.hasEntered(by)))
                        .then(unexpected -> unexpected
                                ? actions.play(
                                        game,
                                        responder.member(),
                                        (puzzle, by) -> Decision.accept(new Event.Expected(List.of(by))))
                                : Decision.accept(game)))
                .ifAccepted(game -> show(game, "", responder));
    }

    private Decision<?> askToGiveUp(ComponentId id, Responder responder) {
        return actions.find(id)
                .then(game -> actions.ask(game, responder, Puzzle::mayClimb)
                        .ifAccepted(climb -> responder.inPlace(card(game, responder)
                                .asking(responder.language().say("ladder.pad.really-give-up"), CONFIRM_GIVE_UP))));
    }

    /** If the member has an unfinished practice, asks whether to drop it for another. Returns whether it asked. */
    boolean askBeforeAnother(Responder responder) {
        Optional<StoredGame<Puzzle>> unfinished = actions.practiceOf(responder.member());
        unfinished.ifPresent(game -> responder.inPlace(
                card(game, responder).asking(responder.language().say("practice.another-question"), CONFIRM_ANOTHER)));
        return unfinished.isPresent();
    }

    private Decision<StoredGame<Puzzle>> askOrHint(StoredGame<Puzzle> game, Responder responder) {
        return actions.ask(game, responder, Puzzle::mayClimb).then(climb -> {
            if (climb.hints() > 0 || game.state().posed().origin() == Puzzle.Origin.PRACTICE) {
                return giveHint(game, responder);
            }
            responder.inPlace(card(game, responder).asking(responder.language().say("game.hint-cost"), CONFIRM_HINT));
            return Decision.accept(game);
        });
    }

    /** Shows a hint for the member's last word. A second hint from that word is not stored or counted again. */
    private Decision<StoredGame<Puzzle>> giveHint(StoredGame<Puzzle> game, Responder responder) {
        if (game.place().occasion().isClosed()) {
            return Decision.refuse("game.hints-off");
        }
        return actions.ask(game, responder, Puzzle::mayClimb)
                .then(climb -> climb.hintedAt().contains(climb.ladder().to())
                        ? Decision.accept(game)
                        : actions.play(game, responder.member(), Puzzle::hint))
                .ifAccepted(hinted -> show(hinted, hint(hinted, responder), responder));
    }

    private static ClimbCard card(StoredGame<Puzzle> game, Responder responder) {
        return new ClimbCard(
                game.state(), game.state().climbOf(game.seatFor(responder.member())), responder.frame(game));
    }

    /** Shows the member their ladder, with a note below it unless that is empty. */
    void show(StoredGame<Puzzle> game, String note, Responder responder) {
        ClimbCard drawing = card(game, responder);
        boolean arrived = game.state().isFinished(drawing.climb());
        if (!arrived && !drawing.climb().gaveUp() && !game.state().isOver()) {
            Language language = responder.language();
            responder.inPlace(arena.filter(host -> game.place().occasion() == Occasion.ARENA)
                    .map(host -> drawing.inAnArena(note, host.skip(game, language), host.score(game, language)))
                    .orElseGet(() -> drawing.running(note)));
            return;
        }
        Card card = drawing.finished();
        Frame frame = drawing.frame();
        switch (game.state().posed().origin()) {
            case DAILY ->
                daily.ifPresent(host -> {
                    if (drawing.wasCutByMidnight()) {
                        host.finishAtMidnight(card, game.id(), frame.language(), List.of());
                    } else {
                        host.finish(card, game.id(), frame.language());
                    }
                });
            case ARENA -> {
                arena.orElseThrow().goOn(game, drawing.outcome(), responder);
                return;
            }
            case PRACTICE ->
                card.section(
                                arrived
                                        ? ""
                                        : frame.say(
                                                "ladder.board.par-route",
                                                PuzzleBoard.route(game.state().par(), dictionaries.of(game))))
                        .buttons(frame.button(ButtonStyle.PRIMARY, ANOTHER));
            case GENERATED, SET -> NextGame.addTo(card, actions, game, PLAY, responder);
        }
        responder.inPlace(card.message(arrived ? Accent.WON : Accent.CLOSED));
    }

    private Decision<StoredGame<Puzzle>> climb(
            StoredGame<Puzzle> game, String typed, boolean whole, Responder responder) {
        Lexicon lexicon = dictionaries.forSteps(game);
        AtomicReference<@Nullable Refusal> fault = new AtomicReference<>();
        return actions.play(
                        game,
                        responder.member(),
                        (puzzle, by) -> puzzle.mayClimb(by)
                                .map(climb -> puzzle.read(climb, typed, whole, lexicon))
                                .map(chain -> new Chain(
                                        chain.sound(),
                                        chain.fault().map(bad -> plainly(bad, puzzle, responder.language()))))
                                .ifAccepted(chain -> fault.set(chain.fault().orElse(null)))
                                .then(chain -> puzzle.climb(by, chain, clock.instant())))
                .ifAccepted(stored -> show(
                        stored,
                        Optional.ofNullable(fault.get())
                                .map(bad -> "⚠\uFE0F " + Markup.refusal(bad, responder.language()))
                                .orElse(""),
                        responder));
    }

    /**
     * Rewords a bad step's refusal for the player. It drops the step's number, since they see their ladder, and names
     * the dictionary if that is not in their language.
     */
    private static Refusal plainly(Refusal fault, Puzzle puzzle, Language language) {
        boolean listAlone = puzzle.posed().ownList() && !puzzle.posed().anyRungs();
        if (listAlone && fault.key().equals("ladder.check.unknown")) {
            return new Refusal("ladder.step.unlisted", fault.arguments());
        }
        Refusal plain = new Refusal(PLAINER.getOrDefault(fault.key(), fault.key()), fault.arguments());
        DictionaryLanguage dictionaryLanguage = puzzle.posed().challenge().dictionaryLanguage();
        return dictionaryLanguage == DictionaryLanguage.of(language) || listAlone
                ? plain
                : Dictionaries.naming(dictionaryLanguage, plain, language);
    }

    private String hint(StoredGame<Puzzle> game, Responder responder) {
        String word =
                game.state().climbOf(game.seatFor(responder.member())).ladder().to();
        return dictionaries
                .of(game)
                .easiest(word, game.state().par().to())
                .fold(
                        way -> responder
                                .language()
                                .say(
                                        "ladder.pad.hint",
                                        PuzzleBoard.shown(
                                                way.words().get(1),
                                                game.state().posed().spelling()),
                                        way.steps()),
                        none -> responder.language().say("ladder.pad.dead-end"));
    }

    /** The form for adding words. It repeats the ladder, since on a phone it hides the board. */
    private static Modal form(ClimbCard card) {
        Frame frame = card.frame();
        TextInput input = TextInput.create(FIELD, TextInputStyle.SHORT)
                .setMaxLength(LONGEST_CHAIN)
                .build();
        return Modal.create(frame.id(ADD, 0), frame.say("ladder.form.title"))
                .addComponents(TextDisplay.of(card.rungs()), Label.of(frame.say("ladder.form.label"), input))
                .build();
    }
}
