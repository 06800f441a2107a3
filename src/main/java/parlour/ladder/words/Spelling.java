package parlour.ladder.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** When two ways of writing a word are the same word. Composed and decomposed accents always are. */
public enum Spelling {
    ANY_CASE,
    CASE_SENSITIVE;

    /** The look-behind keeps a run of spaces within the text from being scanned again from each of its spaces. */
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}|^[\\s\\p{Z}]+|(?<![\\s\\p{Z}])[\\s\\p{Z}]++$");

    /** No letter is composed of more than four code points, so longer text is no word, however it is composed. */
    private static final int LONGEST_COMPOSED = 4 * Lexicon.LONGEST_WORD;

    public static Spelling of(boolean caseSensitive) {
        return caseSensitive ? CASE_SENSITIVE : ANY_CASE;
    }

    /** The one form in which a word is compared. Text far too long for a word keeps its accents as they came. */
    public String normal(String typed) {
        if (StringUtils.isAsciiPrintable(typed) && !typed.contains(" ")) {
            // Most entries of a long list need no more than this.
            return this == ANY_CASE ? typed.toLowerCase(Locale.ROOT) : typed;
        }
        String word = composed(
                StringUtils.isAlphanumeric(typed)
                        ? typed
                        : INVISIBLE.matcher(typed).replaceAll(""));
        // Some small letters compose with an accent although their capitals do not, such as Greek's iota with two.
        return this == ANY_CASE
                ? composed(eachLetter(word, letter -> Character.toLowerCase(Character.toUpperCase(letter))))
                : word;
    }

    /** The form in which a word is shown: in capitals, unless case matters. */
    public String shown(String word) {
        return this == ANY_CASE ? eachLetter(word, Character::toUpperCase) : word;
    }

    /** Composing sorts each run of marks, in quadratic time. */
    private static String composed(String text) {
        return Ladder.length(text) > LONGEST_COMPOSED ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Letter by letter, since a string's own case rules can change its length. */
    private static String eachLetter(String word, IntUnaryOperator change) {
        StringBuilder changed = new StringBuilder(word.length());
        for (int letter : StringUtils.toCodePoints(word)) {
            changed.appendCodePoint(change.applyAsInt(letter));
        }
        return changed.toString();
    }
}
