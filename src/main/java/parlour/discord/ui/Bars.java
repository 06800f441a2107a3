package parlour.discord.ui;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import parlour.rules.Career;

/** Draws a distribution as text. */
public final class Bars {
    private static final int LONGEST = 12;

    private Bars() {}

    /**
     * A bar for each score among these games, from the lowest to the highest. Scores beyond the ends count as those.
     */
    public static Stream<String> ofScores(
            Career career, Predicate<Career.Tally> which, int lowest, int highest, IntFunction<String> label) {
        NavigableMap<Integer, Integer> counts = new TreeMap<>();
        career.tallies().stream()
                .filter(which)
                .forEach(tally ->
                        counts.merge(Math.max(lowest, Math.min(highest, tally.score())), tally.games(), Integer::sum));
        if (counts.isEmpty()) {
            return Stream.empty();
        }
        double most = Math.max(LONGEST, Collections.max(counts.values()));
        int width = counts.keySet().stream()
                .mapToInt(score -> label.apply(score).length())
                .max()
                .orElseThrow();
        return IntStream.rangeClosed(counts.firstKey(), counts.lastKey()).mapToObj(score -> {
            int count = counts.getOrDefault(score, 0);
            String bar = "▮".repeat((int) Math.ceil(LONGEST * count / most));
            return "`%s` %s"
                    .formatted(StringUtils.rightPad(label.apply(score), width, '\u00A0'), (bar + " " + count).strip());
        });
    }
}
