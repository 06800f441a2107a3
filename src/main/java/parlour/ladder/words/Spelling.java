package parlour.ladder.words;

import java.text.Normalizer;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** When two ways of writing a word are the same word. Composed and decomposed accents always are. */
public enum Spelling {
    ANY_CASE,
    CASE_SENSITIVE;

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}|^[\\s\\p{Z}]+|[\\s\\p{Z}]+$");

    public static Spelling of(boolean caseSensitive) {
        return caseSensitive ? CASE_SENSITIVE : ANY_CASE;
    }

    /** The one form in which a word is compared. */
    public String normal(String typed) {
        String word = Normalizer.normalize(INVISIBLE.matcher(typed).replaceAll(""), Normalizer.Form.NFC);
        return this == ANY_CASE
                ? eachLetter(word, letter -> Character.toLowerCase(Character.toUpperCase(letter)))
                : word;
    }

    /** The form in which a word is shown: in capitals, unless case matters. */
    public String shown(String word) {
        return this == ANY_CASE ? eachLetter(word, Character::toUpperCase) : word;
    }

    /** Letter by letter, since a string's own case rules can change its length. */
    private static String eachLetter(String word, IntUnaryOperator change) {
        int[] letters = word.codePoints().map(change).toArray();
        return new String(letters, 0, letters.length);
    }
}
