package parlour.ladder.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The dictionaries in the jar, made by the scripts in {@code src/words}. Each is read when first needed. */
public final class BuiltIn {
    private BuiltIn() {}

    public static Lexicon english() {
        return English.WORDS;
    }

    private static Lexicon read(String name) {
        InputStream file = requireNonNull(BuiltIn.class.getResourceAsStream("/parlour/words/" + name + ".tsv"), name);
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file, UTF_8))) {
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

    private static final class English {
        static final Lexicon WORDS = read("english");
    }
}
