package parlour.ladder.chat;

import static parlour.ladder.rules.LadderRules.KIND;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.modals.Modal;
import org.jspecify.annotations.Nullable;
import parlour.discord.Accent;
import parlour.discord.Access;
import parlour.discord.Card;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Frame;
import parlour.discord.Markup;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.discord.Solo;
import parlour.game.Decision;
import parlour.game.Refusal;
import parlour.ladder.rules.Climb;
import parlour.ladder.rules.Puzzle;
import parlour.ladder.words.Chain;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Spelling;
import parlour.table.Table;

/** A member's private play at a puzzle: their own board, its buttons, and {@code /ladder answer}. */
final class Climbing implements Feature {
    static final String PLAY = "play";
    static final int LONGEST_CHAIN = 1_000;

    private static final String ADD = "add";
    private static final String UNDO = "undo";
    private static final String HINT = "hint";
    private static final String FIELD = "words";

    private final Desk<Puzzle> desk;
    private final Dictionaries dictionaries;
    private final Clock clock;
    private Optional<Solo.Host> daily = Optional.empty();

    Climbing(Desk<Puzzle> desk, Dictionaries dictionaries, Clock clock) {
        this.desk = desk;
        this.dictionaries = dictionaries;
        this.clock = clock;
    }

    void hostedBy(Solo.Host host) {
        daily = Optional.of(host);
    }

    Optional<Solo.Host> daily() {
        return daily;
    }

    @Override
    public void addTo(Routes routes) {
        routes.button(
                KIND,
                PLAY,
                (id, responder) -> desk.find(id)
                        .then(game -> desk.ask(game, responder, (puzzle, by) -> Decision.accept(game)))
                        .ifAccepted(game -> show(game, "", responder)));
        routes.button(KIND, ADD, (id, responder) -> desk.openForm(id, responder, Puzzle::mayClimb, Climbing::form));
        routes.form(
                KIND,
                ADD,
                (form, responder) ->
                        desk.find(form.id()).then(game -> climb(game, form.text(FIELD), false, responder)));
        routes.slash("ladder answer", (event, responder) -> {
            String typed = Questions.text(event, "ladder");
            return puzzleFor(Chain.words(typed, Spelling.ANY_CASE), responder)
                    .then(game -> climb(game, typed, true, responder));
        });
        routes.button(
                KIND,
                UNDO,
                (id, responder) -> desk.play(
                                id, responder, (puzzle, by) -> puzzle.undo(by, id.detail(), clock.instant()))
                        .ifAccepted(game -> show(game, "", responder)));
        routes.hintButton(
                KIND,
                HINT,
                (id, responder) -> desk.play(id, responder, Puzzle::hint)
                        .ifAccepted(game -> show(game, hint(game, responder), responder)));
    }

    /** Shows the member their ladder, with a note below it unless that is empty. */
    void show(Table<Puzzle> game, String note, Responder responder) {
        Puzzle puzzle = game.state();
        Frame frame = responder.frame(game);
        Climb climb = puzzle.climbOf(game.seatFor(responder.member()));
        Card card = new Card()
                .section(PuzzleBoard.heading(puzzle, frame.language()))
                .section(Answers.rungs(climb.ladder(), Spelling.ANY_CASE));
        if (puzzle.isFinished(climb) || puzzle.isOver()) {
            int overPar = climb.ladder().steps() - puzzle.par().steps();
            card.section(
                    puzzle.isFinished(climb)
                            ? frame.say("ladder.pad.done", climb.ladder().steps(), overPar)
                            : frame.say("game.over"));
            daily.filter(host -> puzzle.posed().origin() == Puzzle.Origin.DAILY)
                    .ifPresent(host -> host.finish(card, game.id(), frame.language()));
            responder.inPlace(card.message(puzzle.isFinished(climb) ? Accent.WON : Accent.CLOSED));
            return;
        }
        responder.inPlace(card.section(
                        note,
                        frame.say(
                                "ladder.pad.next",
                                PuzzleBoard.shown(climb.ladder().to())))
                .buttons(
                        frame.button(ButtonStyle.PRIMARY, ADD),
                        frame.button(ButtonStyle.SECONDARY, UNDO, climb.ladder().steps())
                                .withDisabled(climb.ladder().steps() == 0),
                        frame.button(ButtonStyle.SECONDARY, HINT))
                .message(Accent.RUNNING));
    }

    /** The channel's puzzle, unless there is none or the words fit only today's daily. */
    private Decision<Table<Puzzle>> puzzleFor(List<String> words, Responder responder) {
        Predicate<Table<Puzzle>> fits = game -> game.state().fits(game.seatFor(responder.member()), words);
        Decision<Table<Puzzle>> here = desk.running(responder);
        if (here.fold(fits::test, none -> false)) {
            return here;
        }
        Decision<Table<Puzzle>> today = Access.guildOf(responder)
                .then(guild -> Decision.require(
                                daily.filter(host -> host.todaysPuzzle(guild).isPresent()), "ladder.puzzle.none")
                        .then(host -> desk.find(host.attempt(guild, responder))));
        return here.whyNot().isPresent() || today.fold(fits::test, none -> false) ? today : here;
    }

    private Decision<Table<Puzzle>> climb(Table<Puzzle> game, String typed, boolean whole, Responder responder) {
        Lexicon lexicon = dictionaries.of(game);
        AtomicReference<@Nullable Refusal> fault = new AtomicReference<>();
        return desk.play(
                        game,
                        responder.member(),
                        (puzzle, by) -> puzzle.mayClimb(by)
                                .map(climb -> puzzle.read(climb, typed, whole, lexicon))
                                .ifAccepted(chain -> chain.fault().ifPresent(fault::set))
                                .then(chain -> puzzle.climb(by, chain, clock.instant())))
                .ifAccepted(table -> show(
                        table,
                        Optional.ofNullable(fault.get())
                                .map(bad -> "⚠\uFE0F " + Markup.refusal(bad, responder.language()))
                                .orElse(""),
                        responder));
    }

    private String hint(Table<Puzzle> game, Responder responder) {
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
                                        PuzzleBoard.shown(way.words().get(1)),
                                        way.steps()),
                        none -> responder.language().say("ladder.pad.dead-end"));
    }

    private static Modal form(Climb climb, Frame frame) {
        TextInput input = TextInput.create(FIELD, TextInputStyle.PARAGRAPH)
                .setMaxLength(LONGEST_CHAIN)
                .build();
        return Modal.create(frame.id(ADD, 0), frame.say("ladder.form.title"))
                .addComponents(
                        TextDisplay.of(frame.say(
                                "ladder.form.so-far",
                                PuzzleBoard.shown(climb.ladder().to()))),
                        Label.of(frame.say("ladder.form.label"), input))
                .build();
    }
}
