package parlour.ladder.words;

import java.math.BigInteger;

/** How hard a generated puzzle is. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    static final int FEWEST_STEPS = 3;

    /**
     * Judges a puzzle by its everyday ladders: a point for each step beyond three, two for each step more than the
     * letters that differ (a detour), and two if there is one route, or one if there are at most three.
     */
    static Difficulty of(Shortest par) {
        Ladder ladder = par.ladder();
        int detours =
                ladder.steps() - Ladder.differences(ladder.from(), ladder.to()).size();
        int routes = par.count().min(BigInteger.TEN).intValue();
        int points = ladder.steps() - FEWEST_STEPS + 2 * detours + (routes == 1 ? 2 : routes <= 3 ? 1 : 0);
        if (points <= 2) {
            return EASY;
        }
        return points <= 6 ? MEDIUM : HARD;
    }
}
