package parlour.games.ladder.lists;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import parlour.games.ladder.dictionary.Spelling;

/**
 * The lines above the words of a list: titles, and a header that names the columns.
 *
 * @param lines how many there are
 * @param otherwise how many there might be instead, which is the same number if there is no doubt
 * @param header whether the last of them names the columns
 */
record Head(int lines, int otherwise, boolean header) {
    static final Head NONE = new Head(0, 0, false);

    private static final int MOST_LINES = 10;
    private static final Pattern WORDS =
            Pattern.compile("(?iu)(head)?words?\\d?|lemmas?|terms?|tokens?|entry|szó|szavak|szóalak|címszó");
    private static final Pattern OTHER_COLUMN = Pattern.compile("(?iu)counts?|freq(uency)?|rank|id|length|score|level"
            + "|type|pos|part|class|category|definitions?|meaning|description|translation|clue|hint|notes?|remarks?"
            + "|db|darab|gyakoriság|szófaj|jelentés|meghatározás|megjegyzés");
    private static final Pattern LIST = Pattern.compile("(?iu)words?|(word)?list|vocabulary|szavak|(szó)?list(a|ám?)");
    private static final Pattern NO_VALUE = Pattern.compile("(?i)n/?a|nan|null|none|inf");

    /** A header that shows itself by its names or by the counts below it, with whatever stands above it. */
    static Optional<Head> ofColumns(List<Line> lines, char separator) {
        List<List<Line>> rows =
                lines.stream().map(line -> line.cells(separator)).toList();
        IntPredicate aboveCounts = at -> standsAboveCounts(rows.get(at), rows.subList(at + 1, rows.size()));
        int searched = Math.min(MOST_LINES, rows.size());
        int uncounted = (int)
                rows.stream().limit(searched).takeWhile(row -> !isCounted(row)).count();
        // A title is no row of several words, or else a list that happens to hold "word" would lose its first lines.
        int titles = (int) lines.stream()
                .takeWhile(line -> separator == Line.ANY
                        ? isTitle(line, lines.subList(lines.size() - 1, lines.size()))
                        : filled(line.cells(separator)) < 2)
                .count();
        return IntStream.concat(
                        IntStream.range(0, searched)
                                .filter(at -> rows.get(at).stream().anyMatch(Head::namesWords)
                                        && (aboveCounts.test(at) || (at <= titles && namesColumns(rows.get(at))))),
                        IntStream.iterate(uncounted - 1, at -> at >= 0, at -> at - 1)
                                .filter(aboveCounts))
                .mapToObj(at -> new Head(at + 1, at + 1, true))
                .findFirst();
    }

    /** Above definitions: the lines before the first that has a headword. */
    static Head ofDefinitions(List<Line> lines) {
        int titles = (int) lines.stream()
                .limit(MOST_LINES)
                .takeWhile(line -> line.isPhrase()
                        ? Definition.of(line).filter(Definition::isEntry).isEmpty()
                        : isTitle(line, lines.subList(lines.size() - 1, lines.size())))
                .count();
        return new Head(titles, titles, false);
    }

    /** Above other words: the lines that are unlike all the rest. */
    static Head ofWords(List<Line> lines) {
        if (lines.size() < 2) {
            return NONE;
        }
        Line first = lines.get(0);
        List<Line> rest = lines.subList(1, lines.size());
        if (!hasNumber(first) && rest.stream().allMatch(Head::hasNumber)) {
            boolean missingCount = filled(first.cells(Line.ANY)) == 1
                    && !isTitle(first, rest)
                    && !namesWords(first)
                    && (first.isPhrase() || StringUtils.containsAny(first.text(), ",;|\t") || Sample.oneLength(lines))
                    && rest.stream().anyMatch(Line::hasWord);
            return missingCount ? NONE : new Head(1, namesWords(first) ? 1 : 0, false);
        }
        if (rest.size() < 2) {
            return NONE;
        }
        for (int titles = Math.min(MOST_LINES - 1, lines.size() - 3); titles > 0; titles--) {
            List<Line> below = lines.subList(titles + 1, lines.size());
            Line last = lines.get(titles);
            if (below.stream().noneMatch(Line::isPhrase)
                    && lines.subList(0, titles).stream().allMatch(line -> line.isPhrase() && isTitle(line, below))
                    && (namesWords(last) || (last.isPhrase() && isTitle(last, below)))) {
                Head lower = ofFirstLine(last, below);
                return new Head(titles + lower.lines, titles + lower.otherwise, false);
            }
        }
        return ofFirstLine(first, rest);
    }

    static boolean namesWords(Line cell) {
        List<String> words = cell.words().toList();
        return words.size() == 1 && WORDS.matcher(normal(words.get(0))).matches();
    }

    /** Another number of words is not enough, since lists are typed unevenly. It takes a second sign of a title. */
    private static Head ofFirstLine(Line first, List<Line> rest) {
        boolean title = isTitle(first, rest);
        if (endsInColon(first) || (title && namesWords(first))) {
            return new Head(1, 1, false);
        }
        // A wrapped list may end in a short line.
        List<Long> widths = rest.stream()
                .limit(Math.max(2, rest.size() - 1))
                .filter(Line::hasWord)
                .map(line -> line.words().count())
                .distinct()
                .toList();
        boolean otherWidth =
                widths.size() == 1 && widths.get(0) != first.words().count();
        boolean aboveSingles = otherWidth && widths.get(0) == 1;
        boolean restAlike = Sample.oneLength(rest);
        boolean alike = restAlike && Sample.oneLength(List.of(first, rest.get(0)));
        // As in a table whose first row is "cold,adjective", and whose others are all of four letters.
        boolean beginsAlike = !otherWidth
                && first.words().limit(1).anyMatch(word -> Sample.oneLength(List.of(new Line(word), rest.get(0))));
        boolean otherLength = restAlike
                && !alike
                && !beginsAlike
                && rest.stream().flatMap(Line::words).count() > 2;
        boolean otherCase = title
                && (otherWidth
                        || first.words().anyMatch(Head::namesList)
                        || (first.isPhrase() && first.words().allMatch(Head::isCapitalised)));
        boolean likeATitle = first.isPhrase()
                ? !alike && (aboveSingles || first.words().anyMatch(Head::namesList))
                : !alike || namesWords(first);
        boolean aboveBullets = namesWords(first)
                && first.tokens().count() == 1
                && rest.stream().allMatch(line -> line.tokens().count() > 1);
        if (otherLength || otherCase || aboveBullets || (otherWidth && likeATitle)) {
            return new Head(1, 0, false);
        }
        boolean doubtful = aboveSingles
                || (otherWidth && !alike)
                || (title && first.isPhrase())
                || first.words().limit(1).map(Line::new).anyMatch(Head::namesWords);
        return new Head(0, doubtful ? 1 : 0, false);
    }

    private static boolean namesList(String word) {
        return LIST.matcher(normal(word)).matches();
    }

    /** Whether it ends in a colon, or begins with a capital as no word below it does. */
    private static boolean isTitle(Line line, List<Line> below) {
        return endsInColon(line)
                || (line.words().limit(1).anyMatch(Head::isCapitalised)
                        && below.stream().flatMap(it -> it.words().limit(1)).noneMatch(Head::isCapitalised));
    }

    private static boolean isCapitalised(String word) {
        return Character.isUpperCase(word.codePointAt(0)) && word.codePoints().anyMatch(Character::isLowerCase);
    }

    private static boolean endsInColon(Line line) {
        return line.tokens().reduce("", (earlier, later) -> later).endsWith(":");
    }

    /** A row that only lacks its count has fewer cells filled than the others. A header has a name there. */
    private static boolean standsAboveCounts(List<Line> row, List<List<Line>> below) {
        List<List<Line>> counted = below.stream().filter(Head::isCounted).toList();
        return !isCounted(row)
                && filled(row) > 1
                && Sample.most(below, Head::isCounted)
                && Sample.most(
                        counted,
                        other -> IntStream.range(0, Math.min(row.size(), other.size()))
                                .anyMatch(at -> other.get(at).isCount() && isFilled(row.get(at))));
    }

    private static boolean namesColumns(List<Line> row) {
        long known = row.stream()
                .filter(cell -> cell.words()
                        .limit(1)
                        .anyMatch(word -> OTHER_COLUMN.matcher(normal(word)).matches()))
                .count();
        return known > 0 && 2 * (known + 1) > filled(row) && !isCounted(row);
    }

    private static long filled(List<Line> row) {
        return row.stream().filter(Head::isFilled).count();
    }

    private static boolean isFilled(Line cell) {
        return cell.words().anyMatch(word -> !NO_VALUE.matcher(word).matches());
    }

    private static boolean isCounted(List<Line> row) {
        return row.stream().anyMatch(Line::isCount);
    }

    private static boolean hasNumber(Line line) {
        return line.tokens().anyMatch(Line::isNumber);
    }

    private static String normal(String word) {
        return Spelling.CASE_SENSITIVE.normal(word.endsWith(":") ? word.substring(0, word.length() - 1) : word);
    }
}
