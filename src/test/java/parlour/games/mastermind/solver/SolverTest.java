package parlour.games.mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.mastermind.rules.Clue;
import parlour.games.mastermind.rules.Code;
import parlour.games.mastermind.rules.Level;
import parlour.games.mastermind.rules.Shape;
import parlour.harness.Vectors;
import parlour.rules.Chance;

class SolverTest {
    static List<Map<String, String>> partitions() {
        return Vectors.read("mastermind-partitions");
    }

    static List<Map<String, String>> positions() {
        return Vectors.read("mastermind-positions");
    }

    static List<Map<String, String>> strategies() {
        return Reference.strategies(true);
    }

    @ParameterizedTest
    @MethodSource("partitions")
    void aFirstGuessSplitsTheCodesAsTheReferenceSays(Map<String, String> row) {
        Shape shape = Reference.shape(row);
        int counted = 0;
        for (String part : row.get("sizes").split(" ", -1)) {
            int size = Field.of(shape, Reference.clues(row.get("guess") + ":" + StringUtils.substringBefore(part, '=')))
                    .size();
            assertThat(size).hasToString(StringUtils.substringAfter(part, '='));
            counted += size;
        }
        assertThat(counted).isEqualTo(shape.size());
    }

    @ParameterizedTest
    @MethodSource("positions")
    void positionsTakeTheReferenceTotal(Map<String, String> row) {
        Field field = Field.of(Reference.shape(row), Reference.clues(row.get("history")));

        Solver.Solution solution = Solver.solve(field, Solver.Goal.OPTIMAL, Reference.unlimited());

        assertThat(solution.asAsked()).isTrue();
        assertThat(field.size() + " " + solution.playout().total())
                .isEqualTo(row.get("codes_left") + " " + row.get("optimal_total"));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void wholeGamesTakeTheReferenceGuesses(Map<String, String> row) {
        Reference.check(row, Reference.play(row));
    }

    @Property(seed = "1", tries = 60)
    void thePrunedSearchAgreesWithTryingEverything(
            @ForAll long seed, @ForAll boolean repeats, @ForAll @IntRange(min = 1, max = 2) int guesses) {
        Shape shape = new Shape(3, repeats ? 4 : 5, repeats);
        Chance chance = new Random(seed)::nextInt;
        Code secret = shape.random(chance);
        List<Clue> clues = Stream.generate(() -> shape.random(chance))
                .limit(guesses)
                .map(guess -> new Clue(guess, secret.mark(guess)))
                .toList();
        List<Code> all =
                IntStream.range(0, shape.size()).mapToObj(Space.of(shape)::code).toList();
        List<Code> left = all.stream()
                .filter(code -> clues.stream().allMatch(clue -> clue.allows(code)))
                .toList();

        Playout playout = Solver.solve(Field.of(shape, clues), Solver.Goal.OPTIMAL, Reference.unlimited())
                .playout();

        assertThat(playout.total()).isEqualTo(leastTotal(left, all, new HashMap<>()));
    }

    private static long leastTotal(List<Code> codes, List<Code> guesses, Map<List<Code>, Long> known) {
        if (!known.containsKey(codes)) {
            long least = Long.MAX_VALUE;
            for (Code guess : guesses) {
                Collection<List<Code>> parts = codes.stream()
                        .filter(code -> !code.equals(guess))
                        .collect(Collectors.groupingBy(guess::mark))
                        .values();
                if (!parts.contains(codes)) {
                    least = Math.min(
                            least,
                            codes.size()
                                    + parts.stream()
                                            .mapToLong(part -> leastTotal(part, guesses, known))
                                            .sum());
                }
            }
            known.put(codes, least);
        }
        return known.get(codes);
    }

    @Test
    void theStoredOpeningIsWhatTheSearchFinds() {
        Solver.Solution solution =
                Solver.solve(Field.of(Shape.CLASSIC, List.of()), Solver.Goal.OPTIMAL, Reference.unlimited());

        assertThat(solution.playout().guess()).isEqualTo(Adviser.CLASSIC_OPENING);
    }

    @Test
    void thePerfectBreakerNeeds5625GuessesAndEachIsProven() {
        Map<List<Clue>, Adviser.Advice> advice = new HashMap<>();

        assertThat(guessesOverAllCodes(clues -> advice.computeIfAbsent(clues, it -> Adviser.best(Shape.CLASSIC, it))
                        .guess()))
                .isEqualTo(5_625);
        assertThat(advice.values()).allMatch(Adviser.Advice::optimal);
    }

    @Test
    void theLevelsAreInOrder() {
        Chance chance = new Random(1)::nextInt;
        int good = guessesOverAllCodes(clues -> new Adviser().guess(Shape.CLASSIC, clues, Level.GOOD, chance));
        int easy = guessesOverAllCodes(clues -> new Adviser().guess(Shape.CLASSIC, clues, Level.EASY, chance));

        assertThat(good / 1296.0).isBetween(4.55, 4.75);
        assertThat(easy / 1296.0).isBetween(5.5, 12.0);
    }

    static int guessesOverAllCodes(Function<List<Clue>, Code> breaker) {
        return IntStream.range(0, 1296)
                .mapToObj(Space.of(Shape.CLASSIC)::code)
                .mapToInt(secret -> {
                    List<Clue> clues = new ArrayList<>();
                    for (Code guess = null; !secret.equals(guess); clues.add(new Clue(guess, secret.mark(guess)))) {
                        guess = breaker.apply(List.copyOf(clues));
                    }
                    return clues.size();
                })
                .sum();
    }

    @Test
    void whatIsOutOfReachIsNotCalledOptimal() {
        Solver.Solution solution =
                Solver.solve(Field.of(Shape.CLASSIC, List.of()), Solver.Goal.OPTIMAL, Effort.of(1_000));

        assertThat(solution.asAsked()).isFalse();
        assertThat(solution.playout().total()).isBetween(5_626L, 5_801L);
        assertThat(Adviser.best(new Shape(6, 10, true), Reference.clues("AABBCC:1,1"))
                        .optimal())
                .isFalse();
    }

    @Test
    void skillDependsOnTheChoiceAndLuckOnTheAnswer() {
        Verdict unlucky = Verdict.on(Shape.CLASSIC, Reference.clues("BCDB:0,1")).get(0);
        Verdict lucky = Verdict.on(Shape.CLASSIC, Reference.clues("BCDB:4,0")).get(0);
        List<Verdict> careless = Verdict.on(Shape.CLASSIC, Reference.clues("AABB:0,0 ABAB:0,0"));

        assertThat(List.of(unlucky.skill(), lucky.skill())).containsOnly(100);
        // 276 of the 1,296 codes give the worst answer, and ties count half.
        assertThat(List.of(unlucky.luck(), lucky.luck())).containsExactly(11, 100);
        assertThat(careless.get(0).skill()).isBetween(85, 99);
        assertThat(careless.get(0).best()).isEqualTo(Adviser.CLASSIC_OPENING);
        assertThat(careless.get(1))
                .isEqualTo(new Verdict(OptionalInt.of(0), careless.get(1).best(), true, 0, 50));
    }
}
