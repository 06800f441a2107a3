package parlour.games.ladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.ladder.rules.Chain;
import parlour.games.ladder.search.Grade;
import parlour.games.ladder.search.Ladder;
import parlour.games.ladder.search.Shortest;
import parlour.harness.Vectors;

class LexiconTest {
    private final Lexicon english = DictionaryLanguage.ENGLISH.words();

    @Provide
    Arbitrary<String> word() {
        return Arbitraries.strings().withChars("abc").ofLength(3);
    }

    @Provide
    Arbitrary<List<String>> dictionary() {
        return word().list().ofMaxSize(11);
    }

    @Property(seed = "1", tries = 2000)
    void theLadderIsWhatExhaustiveRecursionFinds(
            @ForAll("dictionary") List<String> words, @ForAll("word") String from, @ForAll int pick) {
        String to = words.isEmpty() ? "abc" : words.get(Math.floorMod(pick, words.size()));
        List<List<String>> all =
                everyLadder(List.of(from), to, words.stream().distinct().toList());
        int fewest = all.stream().mapToInt(List::size).min().orElse(0);
        List<List<String>> shortest =
                all.stream().filter(ladder -> ladder.size() == fewest).toList();

        Optional<Shortest> found =
                Lexicon.of(words, Spelling.ANY_CASE).shortest(from, to).fold(Optional::of, none -> Optional.empty());

        assertThat(found)
                .isEqualTo(shortest.stream()
                        .findFirst()
                        .map(first -> new Shortest(new Ladder(first), BigInteger.valueOf(shortest.size()))));
    }

    /** In listed order, step by step from the start. */
    private static List<List<String>> everyLadder(List<String> sofar, String to, List<String> words) {
        String last = sofar.get(sofar.size() - 1);
        if (last.equals(to)) {
            return List.of(sofar);
        }
        return words.stream()
                .filter(word -> !sofar.contains(word))
                .filter(word -> IntStream.range(0, 3)
                                .filter(at -> word.charAt(at) != last.charAt(at))
                                .count()
                        == 1)
                .flatMap(word ->
                        everyLadder(
                                Stream.concat(sofar.stream(), Stream.of(word)).toList(), to, words)
                                .stream())
                .toList();
    }

    static List<Map<String, String>> doublets() {
        return Vectors.read("ladder-doublets");
    }

    @ParameterizedTest
    @MethodSource("doublets")
    void carrollsDoubletsTakeTheReferenceSteps(Map<String, String> row) {
        String steps = english.shortest(row.get("from"), row.get("to"))
                .fold(found -> "" + found.ladder().steps(), none -> "-");

        assertThat(steps).isEqualTo(row.get("steps"));
    }

    @Test
    void amongEquallyShortLaddersEverydayWordsComeFirst() {
        Map<String, Grade> grades = new LinkedHashMap<>();
        grades.put("cot", Grade.RARE);
        List.of("bat", "bot").forEach(word -> grades.put(word, Grade.COMMON));

        Shortest found =
                new Lexicon(grades, Spelling.ANY_CASE).shortest("cat", "bot").orThrow();

        assertThat(found).isEqualTo(new Shortest(new Ladder(List.of("cat", "bat", "bot")), BigInteger.TWO));
    }

    @Test
    void aBlockedWordIsAcceptedButNeverOffered() {
        assertThat(english.isBlocked("crap")).isTrue();
        assertThat(english.neighbours("crab")).contains("cram").doesNotContain("crap");
        assertThat(english.completions("cra", length -> length == 4, 25))
                .contains("crab")
                .doesNotContain("crap");
        assertThat(english.shortest("crab", "trap").orThrow().ladder().words()).doesNotContain("crap");
        assertThat(Chain.check("crab crap trap", english).orThrow().steps()).isEqualTo(2);
    }

    @Test
    void theCountIsExactInADenseList() {
        List<String> cube = IntStream.range(0, 1 << 14)
                .mapToObj(bits -> Integer.toBinaryString(bits | 1 << 14).substring(1))
                .toList();

        assertThat(Lexicon.of(cube, Spelling.ANY_CASE)
                        .shortest(cube.get(0), cube.get(cube.size() - 1))
                        .orThrow()
                        .count())
                .isEqualTo(87_178_291_200L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cold cord card",
                "COLD,cord, Card.",
                "cold->cord → card",
                "cold-cord-card",
                "cold\ncord\ncard",
                "cold => cord - card"
            })
    void aChainMayBeTypedInManyWays(String typed) {
        assertThat(Chain.check(typed, english).orThrow().words()).containsExactly("cold", "cord", "card");
    }

    @Test
    void aListTooDenseForEdgesIsSearchedByGroups() {
        List<String> all = IntStream.range(0, 26 * 26 * 26)
                .mapToObj(number ->
                        "" + (char) ('a' + number / 676) + (char) ('a' + number / 26 % 26) + (char) ('a' + number % 26))
                .toList();
        Lexicon dense = Lexicon.of(all, Spelling.ANY_CASE);

        assertThat(dense.graph(3).isSparse()).isFalse();
        assertThat(dense.shortest("zzz", "abc").orThrow())
                .isEqualTo(new Shortest(new Ladder(List.of("zzz", "azz", "abz", "abc")), BigInteger.valueOf(6)));
    }
}
