package parlour.ladder.words;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.game.Chance;
import parlour.game.Decision;

/**
 * A puzzle's ends and answers.
 *
 * @param par the shortest ladder of everyday words, or of any words if there is none
 * @param shortest which may use rare words, and so beat par
 */
public record Challenge(Tongue tongue, Ladder par, Ladder shortest) {
    private static final int MOST_TRIES = 20_000;
    private static final int MOST_STEPS = 9;
    private static final int LONGEST_WALK = 14;

    /** A puzzle between a member's own ends, which must be solvable. */
    public static Decision<Challenge> between(String from, String to, Tongue tongue, Lexicon lexicon) {
        if (Stream.of(from, to)
                .anyMatch(end -> lexicon.isBlocked(end) || (!lexicon.accepts(end) && Tongue.anyBlocks(end)))) {
            return Decision.refuse("ladder.puzzle.blocked-end");
        }
        return lexicon.shortest(from, to)
                .then(found -> found.ladder().steps() < 2
                        ? Decision.refuse("ladder.puzzle.too-close")
                        : lexicon.easiest(from, to).map(par -> new Challenge(tongue, par, found.ladder())));
    }

    /** Makes a puzzle with familiar ends that is also {@code suitable}. */
    public static Decision<Challenge> generate(
            Tongue tongue,
            Lexicon lexicon,
            int length,
            Difficulty difficulty,
            Predicate<Ladder> suitable,
            Chance chance) {
        if (length < Tongue.SHORTEST_PUZZLE || length > tongue.longestPuzzle()) {
            return Decision.refuse("ladder.puzzle.length-range", Tongue.SHORTEST_PUZZLE, tongue.longestPuzzle());
        }
        WordGraph graph = lexicon.graph(length);
        // Half of all short English words are plurals, which make dull ends.
        IntPredicate fitsAnEnd = word -> graph.grade(word) == Grade.FAMILIAR
                && !(tongue == Tongue.ENGLISH && graph.word(word).matches(".*[^s]s"));
        int[] ends = IntStream.range(0, graph.size()).filter(fitsAnEnd).toArray();
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            int from = ends[chance.below(ends.length)];
            int to = difficulty == Difficulty.HARD ? ends[chance.below(ends.length)] : wander(graph, from, chance);
            Optional<Ladder> par = lexicon.search(graph.word(from), graph.word(to), Grade::isEveryday)
                    .flatMap(Tally.Result::counted)
                    .filter(found -> fitsAnEnd.test(to) && Difficulty.of(found) == difficulty)
                    .map(Shortest::ladder)
                    .filter(ladder -> ladder.steps() >= Difficulty.FEWEST_STEPS
                            && ladder.steps() <= MOST_STEPS
                            && suitable.test(ladder));
            if (par.isPresent()) {
                return lexicon.shortest(par.get().from(), par.get().to())
                        .map(found -> new Challenge(tongue, par.get(), found.ladder()));
            }
        }
        return Decision.refuse("ladder.puzzle.none-found");
    }

    /** Whether no accepted word, however rare or rude, makes a shorter ladder than this one. */
    public static boolean isUnbeatable(Ladder ladder, Lexicon lexicon) {
        return lexicon.search(ladder.from(), ladder.to(), any -> true)
                        .orElseThrow()
                        .ladder()
                        .steps()
                == ladder.steps();
    }

    /** Whether the ladder passes through one of the ends, or joins a neighbour of one to a neighbour of the other. */
    public boolean isSpoiledBy(Ladder ladder) {
        Predicate<String> nearsEnd = end -> ladder.words().stream().anyMatch(word -> Ladder.isStep(word, end));
        return ladder.words().contains(par.from())
                || ladder.words().contains(par.to())
                || (nearsEnd.test(par.from()) && nearsEnd.test(par.to()));
    }

    /** A random walk over everyday words, which ends near enough for a short puzzle far more often than a draw. */
    private static int wander(WordGraph graph, int start, Chance chance) {
        int word = start;
        for (int steps = Difficulty.FEWEST_STEPS + chance.below(LONGEST_WALK); steps > 0; steps--) {
            int[] next = Arrays.stream(graph.neighbours(word))
                    .filter(other -> graph.grade(other).isEveryday())
                    .toArray();
            word = next.length == 0 ? word : next[chance.below(next.length)];
        }
        return word;
    }
}
