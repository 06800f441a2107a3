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
import java.util.concurrent.ConcurrentHashMap;
import parlour.text.Language;

/** The languages that have a dictionary in the jar, made by the scripts in {@code src/words}. */
public enum Tongue {
    @JsonProperty("english")
    ENGLISH("en", 6),
    @JsonProperty("hungarian")
    HUNGARIAN("hu", 4);

    public static final int SHORTEST_PUZZLE = 3;

    private static final Map<Tongue, Lexicon> READ = new ConcurrentHashMap<>();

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

    /** Whether it is a word that the bot must not say, in any of the languages. */
    public static boolean anyBlocks(String word) {
        return Arrays.stream(values()).anyMatch(tongue -> tongue.words().isBlocked(word));
    }

    /** Read when first needed. */
    public Lexicon words() {
        return READ.computeIfAbsent(this, Tongue::read);
    }

    private Lexicon read() {
        String name = "/parlour/words/" + name().toLowerCase(Locale.ROOT) + ".tsv";
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(requireNonNull(Tongue.class.getResourceAsStream(name), name), UTF_8))) {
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
