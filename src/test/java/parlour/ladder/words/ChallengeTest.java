package parlour.ladder.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.game.Chance;
import parlour.game.Decision;

@Tag("slow")
class ChallengeTest {
    @ParameterizedTest
    @CsvSource({"ENGLISH, 3", "ENGLISH, 4", "ENGLISH, 5", "ENGLISH, 6", "HUNGARIAN, 3", "HUNGARIAN, 4"})
    void aThousandPuzzlesHaveEverydayEndsAndAnEverydayPar(Tongue tongue, int length) {
        Lexicon lexicon = tongue.words();
        Chance chance = new Random(length)::nextInt;
        Map<String, List<String>> steps = new HashMap<>();
        Set<Set<String>> ends = new HashSet<>();
        List<Difficulty> levels = List.of(Difficulty.values());
        for (int puzzle = 0; puzzle < 1_000; puzzle++) {
            Challenge challenge = Challenge.generate(
                            tongue, lexicon, length, levels.get(puzzle % 3), any -> true, chance)
                    .orThrow();
            Ladder par = challenge.par();
            ends.add(par.ends());

            assertThat(par.words()).allMatch(word -> lexicon.isEveryday(word) && Ladder.length(word) == length);
            assertThat(Chain.check(String.join(" ", par.words()), lexicon)).isEqualTo(Decision.accept(par));
            assertThat(par.steps())
                    .isEqualTo(everydaySteps(
                            par,
                            word -> steps.computeIfAbsent(
                                    word,
                                    it -> lexicon.neighbours(it).stream()
                                            .filter(lexicon::isEveryday)
                                            .toList())));
            assertThat(challenge.shortest().steps()).isBetween(2, par.steps());
        }
        assertThat(ends.size()).isGreaterThan(700);
    }

    /** A plain breadth-first search, to hold the clever one against. */
    private static int everydaySteps(Ladder ladder, Function<String, List<String>> neighbours) {
        Set<String> seen = new HashSet<>(Set.of(ladder.from()));
        int steps = 0;
        for (List<String> layer = List.of(ladder.from()); !layer.contains(ladder.to()); steps++) {
            layer = layer.stream()
                    .flatMap(word -> neighbours.apply(word).stream())
                    .filter(seen::add)
                    .toList();
        }
        return steps;
    }

    @ParameterizedTest
    @CsvSource({
        "cold cord card ward warm, 9, EASY",
        "cold cord card ward warm, 1, MEDIUM",
        "cold bold bolt boat coat, 9, MEDIUM",
        "cold bold bolt boat coat, 1, HARD"
    })
    void detoursAndScarceRoutesMakeALadderOfTheSameLengthHarder(String words, int routes, Difficulty expected) {
        assertThat(Difficulty.of(new Shortest(new Ladder(List.of(words.split(" "))), BigInteger.valueOf(routes))))
                .isEqualTo(expected);
    }

    @Test
    void inHungarianAccentsAreDistinctAndADigraphIsTwoLetters() {
        Lexicon hungarian = Tongue.HUNGARIAN.words();

        assertThat(hungarian.neighbours("kor")).contains("kór", "kör");
        assertThat(hungarian.neighbours("agy")).contains("ágy", "agg");
    }
}
