package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguageTest {
    private static final Pattern KEY =
            Pattern.compile("\"((?:bot|file|game|lobby|mastermind|supersix|ladder|daily|settings"
                    + "|night|stats|leaderboard|standings|privacy|language)\\.[a-z.-]*[a-z])\"");

    /** Sentences whose keys are put together by the code that uses them. */
    private static final Pattern COMPOSED =
            Pattern.compile("(command|choice|permission)\\..*|\\w+\\.(label|already-running|none-running|"
                    + "help|reminder|(name|button|form|menu|level|rules|solve\\.by)\\..*)");

    private final ResourceBundle english = ResourceBundle.getBundle("parlour.messages", Locale.ROOT);

    @Test
    void theBundleHoldsExactlyTheSentencesThatTheCodeUses() throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                KEY.matcher(Files.readString(file)).results().forEach(key -> used.add(key.group(1)));
            }
        }
        used.removeIf(key -> key.matches(".*\\.(csv|txt|png)"));

        assertThat(english.keySet()).containsAll(used);
        assertThat(english.keySet())
                .filteredOn(COMPOSED.asMatchPredicate().negate())
                .isSubsetOf(used);
    }

    @Test
    void noSentenceHasAnApostropheThatWouldSwallowItsArguments() {
        assertThat(english.keySet()).noneMatch(key -> english.getString(key).contains("'"));
    }
}
