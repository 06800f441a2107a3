package parlour.games.ladder.lists;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.lists.Reading.Doubt;
import parlour.games.ladder.search.Grade;
import parlour.rules.Decision;
import parlour.text.Decoding;

/**
 * A member's own word list, read as people really save them.
 *
 * @param skipped how many entries were no words, a header counting as one. Comments and counts are no entries
 * @param reading how the file was read, for the bot's own replies
 */
public record WordList(Lexicon lexicon, int skipped, Reading reading) {
    public static final int LARGEST_MEBIBYTES = 10;
    public static final int LARGEST_BYTES = LARGEST_MEBIBYTES << 20;

    private static final int MOST_WORDS = 1_000_000;

    /** In characters. Two dictionaries of a million words each would not fit in the bot's heap. */
    private static final int LONGEST_READ_TWICE = 1_000_000;

    /** How files begin that are not plain text, and what to say of each. */
    private static final Map<String, String> SIGNATURES = Map.of(
            "%PDF-", "ladder.list.pdf",
            "PK\3\4", "ladder.list.office",
            "\u00D0\u00CF\u0011\u00E0", "ladder.list.office",
            "{\\rtf", "ladder.list.office");

    public static Decision<WordList> read(byte[] file, Spelling spelling) {
        if (file.length > LARGEST_BYTES) {
            return Decision.refuse("file.too-large", LARGEST_MEBIBYTES);
        }
        String start = new String(file, 0, Math.min(file.length, 512), StandardCharsets.ISO_8859_1);
        Optional<String> format = SIGNATURES.entrySet().stream()
                .filter(it -> start.startsWith(it.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
        if (format.isPresent()) {
            return Decision.refuse(format.get());
        }
        boolean binary = start.chars().anyMatch(it -> it > 1 && it < '\t');
        return Decision.require(Decoding.text(file), binary ? "ladder.list.binary" : "ladder.list.encoding")
                .then(text -> parse(text, spelling));
    }

    /** The words in their normal form and listed order. With the dictionary's spelling, they make it again. */
    public List<String> words() {
        return reading.words();
    }

    /**
     * The doubts about the list that matter to a question. Each costs another reading of the list, so a long
     * list's doubts are all taken to matter.
     *
     * @param question gives equal values for the same answer
     */
    public List<Doubt> doubtsAbout(Function<Lexicon, ?> question) {
        if (reading.doubts().isEmpty()) {
            return List.of();
        }
        Object answer = question.apply(lexicon);
        return reading.doubts().stream()
                .filter(doubt -> doubt.otherWords()
                        .map(words -> !answer.equals(question.apply(Lexicon.of(words.get(), lexicon.spelling()))))
                        .orElse(true))
                .toList();
    }

    private static Decision<WordList> parse(String text, Spelling asked) {
        Survey survey = Survey.of(text);
        Layout layout = survey.layout();
        Spelling spelling = Spelling.hasTurkishI(text) ? asked.suitedTo(layout.entries(text)) : asked;
        Harvest harvest = new Harvest(layout.entries(text), spelling);
        if (harvest.grades.size() > MOST_WORDS) {
            return Decision.refuse("ladder.list.too-many", MOST_WORDS);
        }
        List<String> words = harvest.words();
        List<Doubt> doubts = survey.rivals().stream()
                .map(rival -> new Doubt(
                        rival.key(),
                        rival.line(),
                        text.length() > LONGEST_READ_TWICE
                                ? Optional.empty()
                                : Optional.of(() -> new Harvest(rival.layout().entries(text), spelling).words())))
                .toList();
        // The words alone settle the dictionary's spelling, so that nothing else has to be stored with them.
        Lexicon lexicon = new Lexicon(harvest.grades, asked.suitedTo(words.stream()));
        boolean turkish = spelling == Spelling.TURKISH || lexicon.spelling() == Spelling.TURKISH;
        return Decision.accept(new WordList(
                lexicon,
                harvest.skipped + survey.dropped().size(),
                new Reading(
                        words, layout.shape(), layout.columns(), turkish, harvest.nonWord, survey.dropped(), doubts)));
    }

    /** Takes the words from a list's entries, up to one more than the limit. */
    private static final class Harvest {
        private final Map<String, Grade> grades = new LinkedHashMap<>();
        private int skipped;
        private Optional<String> nonWord = Optional.empty();

        Harvest(Stream<String> entries, Spelling spelling) {
            entries.takeWhile(entry -> grades.size() <= MOST_WORDS)
                    .forEach(entry -> add(entry, spelling.normal(entry)));
        }

        List<String> words() {
            return List.copyOf(grades.keySet());
        }

        private void add(String entry, String normal) {
            if (Lexicon.isWord(normal)) {
                grades.putIfAbsent(normal, Grade.FAMILIAR);
            } else if (skipped++ == 0) {
                nonWord = Optional.of(entry);
            }
        }
    }
}
