package parlour.games.ladder.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gnu.trove.map.hash.THashMap;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.collections4.map.ListOrderedMap;
import parlour.games.ladder.search.Grade;
import parlour.rules.Keyed;
import parlour.text.Language;

/** The languages that have a dictionary in the jar, made by the scripts in {@code src/words}. */
public enum DictionaryLanguage implements Keyed {
    ENGLISH("english", "en", 6),
    HUNGARIAN("hungarian", "hu", 4);

    private static final Map<DictionaryLanguage, Lexicon> READ = new ConcurrentHashMap<>();
    private static final Map<DictionaryLanguage, BlockedForms> FORMS = new ConcurrentHashMap<>();
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");

    private final String key;
    private final String tag;
    private final int longestPuzzle;

    DictionaryLanguage(String key, String tag, int longestPuzzle) {
        this.key = key;
        this.tag = tag;
        this.longestPuzzle = longestPuzzle;
    }

    @Override
    public String key() {
        return key;
    }

    /** Returns the key, since the command line matches the value of {@code --language} against this text. */
    @Override
    public String toString() {
        return key;
    }

    /** The dictionary of that language, or else the English one. */
    public static DictionaryLanguage of(Language language) {
        return Arrays.stream(values())
                .filter(it -> it.tag.equals(language.tag()))
                .findFirst()
                .orElse(ENGLISH);
    }

    /**
     * The most letters that a generated puzzle's words have. Longer everyday words are too seldom a step apart to make
     * fair puzzles.
     */
    public int longestPuzzle() {
        return longestPuzzle;
    }

    /**
     * Whether any of the languages forbids the bot to say the word, in upper or lower case. A word that a dictionary
     * lists is judged by its grade, and any other by whether it is an inflection or a compound of a blocked one.
     */
    public static boolean anyBlocks(String word) {
        String normal = Spelling.ANY_CASE.normal(word).replace('ı', 'i');
        String[] parts = NOT_LETTERS.split(normal);
        return parts.length == 1
                ? blocksWhole(parts[0])
                : blocksWhole(String.join("", parts)) || Arrays.stream(parts).anyMatch(DictionaryLanguage::blocksWhole);
    }

    private static boolean blocksWhole(String word) {
        boolean listed = false;
        for (DictionaryLanguage dictionaryLanguage : values()) {
            if (dictionaryLanguage.words().isBlocked(word)) {
                return true;
            }
            listed |= dictionaryLanguage.words().accepts(word);
        }
        return !listed
                && Arrays.stream(values())
                        .anyMatch(dictionaryLanguage ->
                                dictionaryLanguage.blockedForms().include(word));
    }

    /** The language's dictionary, which is read from the jar when it is first needed. */
    public Lexicon words() {
        return READ.computeIfAbsent(this, DictionaryLanguage::read);
    }

    private BlockedForms blockedForms() {
        return FORMS.computeIfAbsent(this, DictionaryLanguage::readBlockedForms);
    }

    private BlockedForms readBlockedForms() {
        try (BufferedReader lines = open("-blocking.properties")) {
            Properties rules = new Properties();
            rules.load(lines);
            return new BlockedForms(rules, words()::isBlocked);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private BufferedReader open(String suffix) {
        String name = "/parlour/words/" + name().toLowerCase(Locale.ROOT) + suffix;
        return new BufferedReader(
                new InputStreamReader(requireNonNull(DictionaryLanguage.class.getResourceAsStream(name), name), UTF_8));
    }

    private Lexicon read() {
        try (BufferedReader lines = open(".tsv")) {
            // This keeps the order as a LinkedHashMap would, in a third of the memory.
            Map<String, Grade> grades = ListOrderedMap.listOrderedMap(new THashMap<>(0, 0.8f));
            lines.lines().forEach(line -> {
                int tab = line.indexOf('\t');
                grades.put(
                        line.substring(0, tab),
                        Keyed.find(Grade.class, line.substring(tab + 1)).orElseThrow());
            });
            return new Lexicon(grades, Spelling.ANY_CASE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
