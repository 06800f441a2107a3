package parlour.games.ladder.lists;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.search.Ladder;

/**
 * The lines by which a list is judged: its first ones, some from all through the rest, and its last. Their number and
 * length are bounded, so the rules that look at them cost the same for any list.
 *
 * @param total how many lines of the list hold anything
 * @param anyFlags whether any of those has a slash on its first word
 */
record Sample(List<Line> lines, int total, boolean anyFlags) {
    private static final int FIRST_LINES = 50;
    private static final int LATER_LINES = 100;
    private static final int LONGEST_LINE = 1_000;
    private static final Pattern FLAGGED = Pattern.compile("\\h*+[^\\s,;|/]++/");

    static Sample of(String text) {
        List<Line> lines = new ArrayList<>();
        int total = 0;
        int passed = 0;
        boolean anyFlags = false;
        for (Iterator<Line> all = Line.allOf(text).iterator(); all.hasNext(); total++) {
            Line line = all.next();
            anyFlags = anyFlags || hasFlags(line);
            passed += line.text().length() + 1;
            if (total < FIRST_LINES || passed > text.length() / LATER_LINES || !all.hasNext()) {
                lines.add(shortened(line));
                passed = 0;
            }
        }
        return new Sample(List.copyOf(lines), total, anyFlags);
    }

    static boolean hasFlags(Line line) {
        return line.text().indexOf('/') > 0 && FLAGGED.matcher(line.text()).lookingAt();
    }

    /** Whether there are any, and at least half of them pass. */
    static <T> boolean most(List<T> items, Predicate<T> test) {
        return !items.isEmpty() && 2 * items.stream().filter(test).count() >= items.size();
    }

    /** Whether there are words, all of one length, as in a list that was made for ladders. */
    static boolean oneLength(List<Line> lines) {
        return lines.stream()
                        .flatMap(Line::words)
                        .map(word -> Ladder.length(Spelling.CASE_SENSITIVE.normal(word)))
                        .distinct()
                        .count()
                == 1;
    }

    /** Whether a third are repeats, as parts of speech are. A list has no reason to repeat its words. */
    static boolean repeats(List<String> values) {
        return !values.isEmpty() && 3 * values.stream().distinct().count() <= 2L * values.size();
    }

    /** Cut between words, since half of one would have another length than the rest. */
    private static Line shortened(Line line) {
        if (line.text().length() <= LONGEST_LINE) {
            return line;
        }
        String start = line.text().substring(0, LONGEST_LINE);
        int end = StringUtils.lastIndexOfAny(start, " ", ",", ";", "|", "\t");
        return new Line(end > 0 ? start.substring(0, end) : start);
    }
}
