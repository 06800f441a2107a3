package parlour.games.ladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.games.ladder.search.Difficulty;
import parlour.games.ladder.search.Grade;
import parlour.games.ladder.search.Ladder;
import parlour.games.ladder.search.Shortest;
import parlour.games.ladder.search.Tally;
import parlour.rules.Chance;
import parlour.rules.Decision;

@Tag("slow")
class ChallengeTest {
    private static final Decision<Challenge> NONE_FOUND = Decision.refuse("ladder.puzzle.none-found");

    private final Chance chance = new Random(1)::nextInt;

    @ParameterizedTest
    @CsvSource({"ENGLISH, 3", "ENGLISH, 4", "ENGLISH, 5", "ENGLISH, 6", "HUNGARIAN, 3", "HUNGARIAN, 4"})
    void inAThousandPuzzlesOfEachDifficultyEverydayWordsMakeTheTrueShortest(
            DictionaryLanguage dictionaryLanguage, int length) {
        Lexicon lexicon = dictionaryLanguage.words();
        Map<String, Grade> grades = DictionariesTest.grades(dictionaryLanguage);
        PlainSearch plain = new PlainSearch(
                grades.keySet().stream().filter(word -> word.length() == length).toList());
        for (Difficulty difficulty : Difficulty.values()) {
            Set<Set<String>> ends = new HashSet<>();
            Map<Integer, Integer> pars = new TreeMap<>();
            for (int puzzle = 0; puzzle < 1_000; puzzle++) {
                Challenge challenge = Challenge.generate(
                                dictionaryLanguage, lexicon, length, difficulty, any -> true, chance)
                        .orThrow();
                Ladder par = challenge.par();
                ends.add(par.ends());
                pars.merge(par.steps(), 1, Integer::sum);

                assertThat(par.ends()).allMatch(word -> grades.get(word) == Grade.FAMILIAR);
                assertThat(par.words())
                        .allMatch(word -> lexicon.isEveryday(word) && !DictionaryLanguage.anyBlocks(word));
                assertThat(IntStream.range(0, par.steps())
                                .allMatch(at -> Ladder.isStep(
                                        par.words().get(at), par.words().get(at + 1))))
                        .isTrue();
                assertThat(plain.isCloser(par.from(), par.to(), par.steps())).isFalse();
                assertThat(plain.isCloser(par.from(), par.to(), par.steps() + 1))
                        .isTrue();
                assertThat(challenge.shortest()).isEqualTo(par);
            }
            assertThat(ends).as("%s pairs", difficulty).hasSizeGreaterThan(250);
            assertThat(pars.values()).as("%s pars %s", difficulty, pars).allMatch(count -> count < 850);
        }
    }

    /** A breadth-first search that shares no code with the generator. */
    private static final class PlainSearch {
        private final Map<String, Integer> numbers = new HashMap<>();
        private final int[][] neighbours;

        PlainSearch(List<String> words) {
            Map<String, List<Integer>> byPattern = new HashMap<>();
            for (String word : words) {
                numbers.put(word, numbers.size());
                patterns(word)
                        .forEach(pattern -> byPattern
                                .computeIfAbsent(pattern, it -> new ArrayList<>())
                                .add(numbers.get(word)));
            }
            neighbours = words.stream()
                    .map(word -> patterns(word).stream()
                            .flatMap(pattern -> byPattern.get(pattern).stream())
                            .mapToInt(Integer::intValue)
                            .distinct()
                            .toArray())
                    .toArray(int[][]::new);
        }

        private static List<String> patterns(String word) {
            return IntStream.range(0, word.length())
                    .mapToObj(at -> word.substring(0, at) + "?" + word.substring(at + 1))
                    .toList();
        }

        /** Whether any ladder between the two has fewer than so many steps. It searches half the way from each end. */
        boolean isCloser(String from, String to, int steps) {
            return within(from, steps / 2).intersects(within(to, (steps - 1) / 2));
        }

        private BitSet within(String start, int steps) {
            BitSet reached = new BitSet();
            reached.set(numbers.get(start));
            for (int step = 0; step < steps; step++) {
                for (int word : reached.stream().toArray()) {
                    for (int next : neighbours[word]) {
                        reached.set(next);
                    }
                }
            }
            return reached;
        }
    }

    @ParameterizedTest
    @CsvSource({"ENGLISH, 4", "ENGLISH, 5", "HUNGARIAN, 3", "HUNGARIAN, 4"})
    void threeYearsOfDailiesNeverRepeatTheirEnds(DictionaryLanguage dictionaryLanguage, int length) {
        Set<Set<String>> used = new HashSet<>();
        for (int day = 0; day < 3 * 366; day++) {
            Ladder par = Challenge.generate(
                            dictionaryLanguage,
                            dictionaryLanguage.words(),
                            length,
                            Difficulty.MEDIUM,
                            it -> it.steps() >= 4 && !used.contains(it.ends()),
                            chance)
                    .orThrow()
                    .par();

            assertThat(used.add(par.ends())).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aPuzzleIsAsHardAsAskedAndItsParIsWhatAHintWouldShow(Difficulty difficulty) {
        Lexicon lexicon = DictionaryLanguage.ENGLISH.words();
        for (int puzzle = 0; puzzle < 100; puzzle++) {
            Ladder par = Challenge.generate(DictionaryLanguage.ENGLISH, lexicon, 5, difficulty, any -> true, chance)
                    .orThrow()
                    .par();
            Shortest everyday = lexicon.search(par.from(), par.to(), Grade::isEveryday)
                    .flatMap(Tally.Result::counted)
                    .orElseThrow();
            int differences = Ladder.differences(par.from(), par.to()).size();

            assertThat(par).isEqualTo(everyday.ladder());
            assertThat(Difficulty.of(
                            5, par.steps(), differences, everyday.count().intValue() == 1))
                    .isEqualTo(difficulty);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4, 4, 3, false, EASY",
        "4, 4, 3, true, MEDIUM",
        "5, 5, 5, false, EASY",
        "4, 5, 4, false, MEDIUM",
        "4, 6, 4, false, MEDIUM",
        "4, 6, 4, true, HARD",
        "4, 5, 3, true, MEDIUM",
        "3, 5, 3, true, HARD"
    })
    void stepsDetoursAndASingleRouteMakeAPuzzleHarder(
            int length, int steps, int differences, boolean singleRoute, Difficulty expected) {
        assertThat(Difficulty.of(length, steps, differences, singleRoute)).isEqualTo(expected);
    }

    @Test
    void aWordThatAServerAllowsCannotBeatPar() {
        Map<String, Grade> grades = new HashMap<>();
        List.of("aaa", "bbb").forEach(word -> grades.put(word, Grade.FAMILIAR));
        List.of("caa", "cba", "cbb").forEach(word -> grades.put(word, Grade.COMMON));
        Lexicon lexicon = new Lexicon(grades, Spelling.ANY_CASE);

        assertThat(generate(lexicon, 3, Difficulty.MEDIUM).orThrow().par().steps())
                .isEqualTo(4);
        assertThat(generate(lexicon.with(Map.of("baa", true, "bba", true)), 3, Difficulty.MEDIUM))
                .isEqualTo(NONE_FOUND);
    }

    @Test
    void anOwnListWithOnePuzzleYieldsItWhateverTheLanguageWouldAllow() {
        Lexicon own = own("бббббббs", "аббббббs", "аабббббs", "аааббббs");

        assertThat(generate(own, 8, Difficulty.EASY).orThrow().par().ends())
                .containsExactlyInAnyOrder("бббббббs", "аааббббs");
        assertThat(generate(own, 8, Difficulty.HARD)).isEqualTo(NONE_FOUND);
    }

    @ParameterizedTest
    @CsvSource({"-1", "0", "1", "3", "4", "41"})
    void anOwnListWithNoPuzzleOfThatLengthIsRefused(int length) {
        assertThat(generate(own(), length, Difficulty.EASY)).isEqualTo(NONE_FOUND);
        assertThat(generate(own("cat", "cot"), length, Difficulty.EASY)).isEqualTo(NONE_FOUND);
    }

    @Test
    void aBlockedWordOfAnOwnListIsNeitherAnEndNorARung() {
        assertThat(generate(own("crab", "CRAP", "trap", "trip"), 4, Difficulty.EASY))
                .isEqualTo(NONE_FOUND);
        assertThat(generate(own("crap", "trap", "trip", "trim"), 4, Difficulty.EASY))
                .isEqualTo(NONE_FOUND);
        assertThat(generate(own("crab", "crap", "trab", "trap", "trip"), 4, Difficulty.EASY)
                        .orThrow()
                        .par()
                        .rungs())
                .containsExactlyInAnyOrder("trab", "trap");
    }

    @Test
    void aDenseListIsSearchedOnlySoFar() {
        Lexicon dense = Lexicon.of(
                IntStream.range(10_000, 60_000).mapToObj(Integer::toString).toList(), Spelling.ANY_CASE);

        assertThat(generate(dense, 5, Difficulty.EASY).orThrow().par().steps()).isBetween(3, 5);
        assertThat(generate(dense, 5, Difficulty.HARD)).isEqualTo(NONE_FOUND);
        assertThat(Challenge.generate(DictionaryLanguage.ENGLISH, dense, 5, Difficulty.EASY, any -> false, chance))
                .isEqualTo(NONE_FOUND);
    }

    private static Lexicon own(String... words) {
        return Lexicon.of(List.of(words), Spelling.ANY_CASE);
    }

    private Decision<Challenge> generate(Lexicon lexicon, int length, Difficulty difficulty) {
        return Challenge.generate(DictionaryLanguage.ENGLISH, lexicon, length, difficulty, any -> true, chance);
    }

    @Test
    void inHungarianAccentsAreDistinctAndADigraphIsTwoLetters() {
        Lexicon hungarian = DictionaryLanguage.HUNGARIAN.words();

        assertThat(hungarian.neighbours("kor")).contains("kór", "kör");
        assertThat(hungarian.neighbours("agy")).contains("ágy", "agg");
    }
}
