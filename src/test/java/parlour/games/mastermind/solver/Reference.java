package parlour.games.mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import parlour.games.mastermind.rules.Clue;
import parlour.games.mastermind.rules.Code;
import parlour.games.mastermind.rules.Marks;
import parlour.games.mastermind.rules.Shape;
import parlour.harness.Vectors;

/** The rows of the Mastermind reference files, for the tests and for the benchmark. */
final class Reference {
    private Reference() {}

    static Shape shape(Map<String, String> row) {
        return new Shape(
                Integer.parseInt(row.get("pegs")),
                Integer.parseInt(row.get("colours")),
                row.get("mode").equals("repeats"));
    }

    /** The whole-game rows for our three strategies that have a total, either the quick ones or the others. */
    static List<Map<String, String>> strategies(boolean quick) {
        return Vectors.read("mastermind-strategies").stream()
                .filter(row -> Set.of("optimal", "minimax", "parts").contains(row.get("strategy"))
                        && !row.get("total").equals("-"))
                .filter(row ->
                        quick == shape(row).size() <= (row.get("strategy").equals("optimal") ? 1_296 : 5_040))
                .toList();
    }

    static Playout play(Map<String, String> row) {
        Field field = Field.of(shape(row), List.of());
        Strategy strategy =
                Solver.strategy(field, Solver.Goal.valueOf(row.get("strategy").toUpperCase(Locale.ROOT)), unlimited());
        return row.get("opening_forced").equals("yes")
                ? Playout.opening(field.space.numberOf(new Code(row.get("opening"))), field, strategy)
                : Playout.of(field, strategy);
    }

    /** Optimal trees are not unique, so for those only the total is given. */
    static void check(Map<String, String> row, Playout playout) {
        assertThat(playout.total()).isEqualTo(Long.parseLong(row.get("total")));
        if (!row.get("opening").equals("-")) {
            assertThat(playout)
                    .isEqualTo(new Playout(new Code(row.get("opening")), Vectors.numbers(row.get("solved_on_guess"))));
        }
    }

    static Effort unlimited() {
        return new Effort(Long.MAX_VALUE, 192 << 20, steps -> {});
    }

    static List<Clue> clues(String history) {
        return Arrays.stream(history.split(" "))
                .map(clue -> clue.split("[:,]"))
                .map(parts ->
                        new Clue(new Code(parts[0]), new Marks(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]))))
                .toList();
    }
}
