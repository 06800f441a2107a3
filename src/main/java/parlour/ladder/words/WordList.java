package parlour.ladder.words;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import parlour.game.Decision;
import parlour.text.Decoding;

/**
 * A member's own word list, read as people really save them.
 *
 * @param skipped how many entries were no words, a header counting as one. Comments and counts are no entries
 */
public record WordList(Lexicon lexicon, int skipped) {
    public static final int LARGEST_MEBIBYTES = 10;
    public static final int LARGEST_BYTES = LARGEST_MEBIBYTES << 20;

    private static final int MOST_WORDS = 1_000_000;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'’-]*");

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

    static boolean isWord(String text) {
        return Ladder.length(text) <= Lexicon.LONGEST_WORD
                && (StringUtils.isAlphanumeric(text) || WORD.matcher(text).matches());
    }

    private static Decision<WordList> parse(String text, Spelling spelling) {
        Layout layout = Layout.of(text);
        Map<String, Grade> words = new LinkedHashMap<>();
        long skipped = layout.entries(text)
                .takeWhile(entry -> words.size() <= MOST_WORDS)
                .map(spelling::normal)
                .filter(entry -> !add(entry, words))
                .count();
        return words.size() > MOST_WORDS
                ? Decision.refuse("ladder.list.too-many", MOST_WORDS)
                : Decision.accept(
                        new WordList(new Lexicon(words, spelling), (int) skipped + (layout.hasHeader() ? 1 : 0)));
    }

    private static boolean add(String entry, Map<String, Grade> words) {
        boolean isWord = isWord(entry);
        if (isWord) {
            words.putIfAbsent(entry, Grade.FAMILIAR);
        }
        return isWord;
    }
}
