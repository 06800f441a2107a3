package parlour.games.ladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import parlour.games.ladder.search.Grade;
import parlour.games.ladder.search.Ladder;

class CompletionsTest {
    /** One of the letters takes two chars. */
    @Provide
    Arbitrary<String> word() {
        return Arbitraries.of("a", "b", "𐐨").list().ofMaxSize(3).map(letters -> String.join("", letters));
    }

    @Provide
    Arbitrary<List<Map.Entry<String, Grade>>> listed() {
        return Arbitraries.entries(word(), Arbitraries.of(Grade.class)).list().ofMaxSize(40);
    }

    @Provide
    Arbitrary<Map<String, Boolean>> verdicts() {
        return Arbitraries.maps(word(), Arbitraries.of(true, false)).ofMaxSize(8);
    }

    @Property(seed = "1", tries = 2000)
    void theyAreWhatSortingEveryWordGives(
            @ForAll("listed") List<Map.Entry<String, Grade>> listed,
            @ForAll("verdicts") Map<String, Boolean> verdicts,
            @ForAll("word") String prefix,
            @ForAll @IntRange(max = 3) int letters,
            @ForAll @IntRange(max = 12) int most) {
        Map<String, Grade> grades = new LinkedHashMap<>();
        listed.forEach(entry -> grades.put(entry.getKey(), entry.getValue()));
        Map<String, Grade> offered = new LinkedHashMap<>(grades);
        new TreeSet<>(verdicts.keySet())
                .forEach(word -> offered.merge(word, Grade.RARE, (was, rare) -> was == Grade.BLOCKED ? rare : was));
        offered.keySet().removeIf(word -> !verdicts.getOrDefault(word, grades.get(word) != Grade.BLOCKED));
        IntPredicate length = it -> letters == 0 || it == letters;
        Lexicon lexicon = new Lexicon(grades, Spelling.ANY_CASE).with(verdicts);

        Stream.of(prefix, "")
                .forEach(typed -> assertThat(lexicon.completions(typed, length, most))
                        .isEqualTo(offered.keySet().stream()
                                .filter(word -> word.startsWith(typed) && length.test(Ladder.length(word)))
                                .sorted(Comparator.comparing((String word) -> !word.equals(typed))
                                        .thenComparing(offered::get)
                                        .thenComparing(String::length))
                                .limit(most)
                                .toList()));
    }
}
