package parlour.games.mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import parlour.Stopwatch;
import parlour.games.mastermind.rules.Clue;
import parlour.games.mastermind.rules.Code;
import parlour.games.mastermind.rules.Level;
import parlour.games.mastermind.rules.Shape;
import parlour.rules.Chance;

/** The solver's speed on one core, the reference rows that are too slow for a test, and the levels' strength. */
public final class MastermindBenchmark {
    private MastermindBenchmark() {}

    public static void main(String[] arguments) {
        Adviser.warmUp();
        slowestAdvice(Shape.CLASSIC, 300);
        Stopwatch.report("4x6 optimum", 30, () -> solve(Shape.CLASSIC, Solver.Goal.OPTIMAL));
        Stopwatch.report("5x8 minimax", 3, () -> solve(new Shape(5, 8, true), Solver.Goal.MINIMAX));
        for (Map<String, String> row : Reference.strategies(false)) {
            Stopwatch.report(
                    "%s %s = %s".formatted(Reference.shape(row), row.get("strategy"), row.get("total")),
                    1,
                    () -> Reference.check(row, Reference.play(row)));
        }
        Stream.of(new Shape(4, 10, true), new Shape(5, 8, true), new Shape(6, 10, false), new Shape(6, 10, true))
                .forEach(shape -> slowestAdvice(shape, 10));
        Chance chance = new Random(1)::nextInt;
        for (Level level : List.of(Level.EASY, Level.GOOD)) {
            int total =
                    SolverTest.guessesOverAllCodes(clues -> new Adviser().guess(Shape.CLASSIC, clues, level, chance));
            System.out.printf("%s at 4x6: %.2f guesses a code%n", level, total / 1296.0);
        }
    }

    private static void solve(Shape shape, Solver.Goal goal) {
        assertThat(Solver.solve(Field.of(shape, List.of()), goal, Reference.unlimited())
                        .asAsked())
                .isTrue();
    }

    /** Asks for advice at every turn of games that open at random, the first of them in a single colour. */
    private static void slowestAdvice(Shape shape, int games) {
        Chance chance = new Random(1)::nextInt;
        DoubleSummaryStatistics times = new DoubleSummaryStatistics();
        for (int game = 0; game < games; game++) {
            Code secret = shape.random(chance);
            List<Clue> clues = new ArrayList<>();
            while (clues.stream().noneMatch(clue -> clue.guess().equals(secret))) {
                AtomicReference<Code> guess = new AtomicReference<>();
                times.accept(Stopwatch.millis(
                        () -> guess.set(Adviser.best(shape, clues).guess())));
                if (clues.isEmpty()) {
                    guess.set(shape.random(game == 0 ? bound -> 0 : chance));
                }
                clues.add(new Clue(guess.get(), secret.mark(guess.get())));
            }
        }
        System.out.printf(
                "Advice at %s: mean %.0f ms, slowest of %d %.0f ms%n",
                shape, times.getAverage(), times.getCount(), times.getMax());
    }
}
