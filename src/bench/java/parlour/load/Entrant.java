package parlour.load;

import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.mastermind.rules.Code;
import parlour.games.mastermind.rules.Colour;
import parlour.games.mastermind.rules.Marks;
import parlour.load.BoardLog.Board;
import parlour.sandbox.Client;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Part;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Post;

/** One member of a crowd, on a thread of their own. They know only what they are shown, and act at a human pace. */
final class Entrant {
    private static final Pattern MARKS = Pattern.compile("↳ (\\d) exact(?:, (\\d) misplaced)?");
    private static final Pattern ENDS = Pattern.compile("🪜 (\\w+) → (\\w+)");
    private static final int DEFERRED_MESSAGE = 5;
    private static final int DEFERRED_UPDATE = 6;
    static final List<Code> CODES = IntStream.range(0, 6 * 6 * 6 * 6)
            .mapToObj(number -> Code.of(IntStream.of(1, 6, 36, 216)
                    .mapToObj(digit -> Colour.of(number / digit % 6))
                    .toList()))
            .toList();

    /** How they enter a guess. A puzzle has no keypad, so there it means the form. */
    private enum Habit {
        KEYPAD,
        FORM,
        COMMAND
    }

    private final Venue venue;
    private final Person person;
    private final Client client;
    private final Habit habit;
    private final SplittableRandom random;

    /** Their private board. */
    private Post pad;

    Entrant(Venue venue, Person person, int number) {
        this.venue = venue;
        this.person = person;
        client = venue.discord().client(person, "en-GB");
        habit = Habit.values()[number % Habit.values().length];
        random = new SplittableRandom(number);
    }

    Person person() {
        return person;
    }

    /** The id of the button with this label, unless it is off. */
    static Optional<String> button(Post post, String label) {
        return post.components(Part.BUTTON).stream()
                .filter(it -> it.path("label").asText().equals(label)
                        && !it.path("disabled").asBoolean())
                .map(it -> it.path("custom_id").asText())
                .findFirst();
    }

    /** Takes a random time between these seconds. */
    void pause(double least, double most) {
        sleep(random.nextDouble(least, most));
    }

    private static void sleep(double seconds) {
        LockSupport.parkNanos((long) (seconds * 1e9));
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The run is over");
        }
    }

    /** Keeps looking, and tells whether it came true within these seconds. */
    static boolean within(double seconds, BooleanSupplier condition) {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > end) {
                return false;
            }
            sleep(0.05);
        }
        return true;
    }

    void send(String command, Map<String, ?> options) {
        act(() -> client.command(venue.room(), command, options), false);
    }

    /** Presses a button of a public board, if it is there. */
    void press(long game, String label) {
        Post board = venue.boards().of(game).post();
        button(board, label).ifPresent(id -> press(board, id));
    }

    void press(Post board, String id) {
        act(() -> client.press(board, id, List.of()), false);
    }

    Optional<Post> pad() {
        return Optional.ofNullable(pad);
    }

    /** The ladder of everyday words between the ends that a board names. */
    static List<String> ladderOn(String board) {
        MatchResult ends = ENDS.matcher(board).results().findFirst().orElseThrow();
        return DictionaryLanguage.ENGLISH
                .words()
                .easiest(ends.group(1).toLowerCase(Locale.ROOT), ends.group(2).toLowerCase(Locale.ROOT))
                .orThrow()
                .words();
    }

    /** Answers the question that their last press led to, if it did. */
    void confirm() {
        Optional.ofNullable(pad)
                .flatMap(question -> button(question, "Confirm"))
                .ifPresent(id -> act(() -> client.press(pad, id, List.of()), true));
    }

    /** Plays whatever appears for them, until this game or tournament is over. */
    void playUntilOver(long event) {
        long done = 0;
        Set<String> throwsChosen = new HashSet<>();
        while (!venue.boards().of(event).isOver()) {
            for (Board board : venue.boards().running()) {
                if (button(board.post(), "2 dice").filter(throwsChosen::add).isPresent()) {
                    pause(1.5, 4);
                    press(board.game(), random.nextBoolean() ? "2 dice" : "4 dice");
                } else if (board.game() != done && board.hasPlayButton()) {
                    done = board.game();
                    play(board);
                }
            }
            pause(0.1, 0.2);
        }
    }

    private void play(Board board) {
        pause(1, 5);
        press(board.game(), "Play");
        if (board.kind().equals("ladder")) {
            climb(board);
        } else {
            race(board.game());
        }
        dismissPad();
    }

    /** A finished pad has buttons too, but none for entering a guess or a word. */
    private boolean isPlaying(long game) {
        return pad != null
                && (button(pad, "Type").isPresent() || Visitor.idOf(pad, "add").isPresent())
                && !venue.boards().of(game).isOver();
    }

    /** Each guess is a code that fits all the marks so far. */
    private void race(long game) {
        List<Code> possible = new ArrayList<>(CODES);
        while (isPlaying(game) && !possible.isEmpty()) {
            Code guess = possible.get(random.nextInt(possible.size()));
            if (habit == Habit.KEYPAD) {
                guess.pegs().forEach(peg -> tap(peg.name()));
                tap("Send");
            } else if (habit == Habit.FORM) {
                fillIn(button(pad, "Type").orElseThrow(), "code", guess.letters());
            } else {
                pause(2, 5);
                send("mastermind guess", Map.of("code", guess.letters()));
            }
            MARKS.matcher(pad.text())
                    .results()
                    .map(it -> new Marks(
                            Integer.parseInt(it.group(1)), it.group(2) == null ? 0 : Integer.parseInt(it.group(2))))
                    .forEach(
                            marks -> possible.removeIf(code -> !code.mark(guess).equals(marks)));
        }
    }

    /** In the form they go word by word, and by command they give the whole ladder. */
    private void climb(Board board) {
        List<String> words = ladderOn(board.text());
        if (habit == Habit.COMMAND) {
            pause(5, 15);
            send("ladder answer", Map.of("ladder", String.join(" ", words)));
            return;
        }
        for (int step = 1; step < words.size() && isPlaying(board.game()); step++) {
            fillIn(Visitor.idOf(pad, "add").orElseThrow(), "words", words.get(step));
        }
    }

    private void tap(String label) {
        pause(0.5, 1.3);
        button(pad, label).ifPresent(id -> act(() -> client.press(pad, id, List.of()), true));
    }

    private void fillIn(String button, String field, String text) {
        pause(0.5, 1.5);
        Exchange opener = act(() -> client.press(pad, button, List.of()), true);
        if (opener.awaitCallback().filter(Exchange.Callback::opensModal).isPresent()) {
            pause(1.5, 3);
            act(() -> client.submit(opener, Map.of(field, text)), true);
        }
    }

    /** Waits for the answer, and times it. After a deferral, that is until what was promised in private is there. */
    private Exchange act(Supplier<Exchange> action, boolean onPad) {
        long start = System.nanoTime();
        Exchange exchange = action.get();
        int type = exchange.awaitCallback().map(Exchange.Callback::type).orElse(0);
        boolean answered = switch (type) {
            case 0 -> false;
            case DEFERRED_MESSAGE -> within(10, () -> replies(exchange).stream().noneMatch(Post::isLoading));
            case DEFERRED_UPDATE ->
                !onPad
                        || within(
                                10,
                                () -> !reread(pad).equals(pad)
                                        || !exchange.replies().isEmpty());
            default -> true;
        };
        venue.answered(answered ? (System.nanoTime() - start) / 1e9 : Double.POSITIVE_INFINITY);
        pad = pad == null ? null : reread(pad);
        for (Post reply : replies(exchange).stream().filter(Post::isPrivate).toList()) {
            if (reply.text().startsWith("### ")
                    || !reply.components(Part.BUTTON).isEmpty()) {
                dismissPad();
                pad = reply;
            } else {
                venue.told(reply.text());
                venue.discord().posts().delete(reply);
            }
        }
        return exchange;
    }

    private List<Post> replies(Exchange exchange) {
        return exchange.replies().stream()
                .flatMap(id -> venue.discord().posts().find(venue.room(), id).stream())
                .toList();
    }

    private Post reread(Post post) {
        return venue.discord().posts().find(venue.room(), post.id()).orElse(post);
    }

    /** The stand-in keeps 300 messages in a room, private ones included, so old pads would push the boards out. */
    void dismissPad() {
        if (pad != null) {
            venue.discord().posts().delete(pad);
            pad = null;
        }
    }
}
