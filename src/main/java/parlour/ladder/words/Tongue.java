package parlour.ladder.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import parlour.text.Language;

/** The languages that have a dictionary in the jar, made by the scripts in {@code src/words}. */
public enum Tongue {
    @JsonProperty("english")
    ENGLISH("en", 6),
    @JsonProperty("hungarian")
    HUNGARIAN("hu", 4);

    public static final int SHORTEST_PUZZLE = 3;

    private static final Map<Tongue, Lexicon> READ = new ConcurrentHashMap<>();
    private static final Map<Tongue, BlockedForms> FORMS = new ConcurrentHashMap<>();
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");

    private final String tag;
    private final int longestPuzzle;

    Tongue(String tag, int longestPuzzle) {
        this.tag = tag;
        this.longestPuzzle = longestPuzzle;
    }

    /** The dictionary of that language, or else the English one. */
    public static Tongue of(Language language) {
        return Arrays.stream(values())
                .filter(it -> it.tag.equals(language.tag()))
                .findFirst()
                .orElse(ENGLISH);
    }

    /** Longer everyday words are too seldom a step apart to make fair puzzles. */
    public int longestPuzzle() {
        return longestPuzzle;
    }

    /**
     * Whether it is a word that the bot must not say, in any of the languages and in any case. A word that a dictionary
     * lists is judged by its grade, and any other by whether it is an inflection or a compound of a blocked one.
     */
    public static boolean anyBlocks(String word) {
        String normal = Spelling.ANY_CASE.normal(word).replace('ı', 'i');
        String[] parts = NOT_LETTERS.split(normal);
        return parts.length == 1
                ? blocksWhole(parts[0])
                : blocksWhole(String.join("", parts)) || Arrays.stream(parts).anyMatch(Tongue::blocksWhole);
    }

    private static boolean blocksWhole(String word) {
        boolean listed = false;
        for (Tongue tongue : values()) {
            if (tongue.words().isBlocked(word)) {
                return true;
            }
            listed |= tongue.words().accepts(word);
        }
        return !listed
                && Arrays.stream(values())
                        .anyMatch(tongue -> tongue.blockedForms().include(word));
    }

    /** Read when first needed. */
    public Lexicon words() {
        return READ.computeIfAbsent(this, Tongue::read);
    }

    private BlockedForms blockedForms() {
        return FORMS.computeIfAbsent(this, Tongue::readBlockedForms);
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
                new InputStreamReader(requireNonNull(Tongue.class.getResourceAsStream(name), name), UTF_8));
    }

    private Lexicon read() {
        try (BufferedReader lines = open(".tsv")) {
            Map<String, Grade> grades = new LinkedHashMap<>();
            lines.lines().forEach(line -> {
                int tab = line.indexOf('\t');
                grades.put(
                        line.substring(0, tab),
                        Grade.valueOf(line.substring(tab + 1).toUpperCase(Locale.ROOT)));
            });
            return new Lexicon(grades, Spelling.ANY_CASE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
