package parlour.rules;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * The one scale for game nights and leaderboards. Points are the share of the others that a player beat, out of 10, so
 * every game at every table size pays 5 a player on average, and none is the easy way to the top.
 */
public final class Points {
    private static final int MOST = 10;
    public static final Comparator<Result> BETTER =
            Comparator.comparingInt(Result::place).thenComparingInt(result -> -result.credit());

    private Points() {}

    /** The points of any player of this field. A tie counts as half, and a win with no opponent pays the average. */
    public static ToIntFunction<Result> among(List<Result> field) {

        Map<Result, Integer> equals = new TreeMap<>(BETTER.reversed());
        field.forEach(result -> equals.merge(result, 1, Integer::sum));
        Map<Result, Double> beaten = new TreeMap<>(BETTER);
        int worse = 0;
        for (Map.Entry<Result, Integer> tie : equals.entrySet()) {
            beaten.put(tie.getKey(), worse + (tie.getValue() - 1) / 2.0);
            worse += tie.getValue();
        }
        return player -> forBeating(requireNonNull(beaten.get(player)), player, field);
    }

    /** A daily has no opponents. Solving it pays half, and doing it well up to all. */
    public static int forDaily(Result result) {
        return result.won() ? Math.min(MOST, MOST / 2 + result.credit()) : 0;
    }

    /** For beating so many of the field's others, with a tie as half. */
    public static int forBeating(double beaten, Result player, List<Result> field) {
        if (field.size() == 1) {
            return player.won() ? MOST / 2 : 0;
        }
        // Halves go to the even number, or ties would pay more than the average.
        return (int) Math.rint(MOST * beaten / (field.size() - 1));
    }
}
