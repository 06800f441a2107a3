package parlour.ladder.words;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * How a word list is laid out, as its first lines show.
 *
 * @param hunspell whether it is a {@code .dic}: a count, and then a word a line with flags after a slash
 * @param numbersAreWords whether it holds nothing else. Otherwise numbers are counts or ranks
 */
record Layout(boolean hasHeader, boolean hunspell, boolean numbersAreWords) {
    private static final int LINES_SAMPLED = 50;
    private static final int CELLS_SAMPLED = 1_000;
    private static final Pattern CELL = Pattern.compile("[^\\s\\p{Z}\\p{Cc},;|\"“”„]+");
    private static final Pattern NUMBER = Pattern.compile("[(+-]?\\d[\\d.'’eE+-]*[%):]?");
    private static final Pattern COLUMN_NAME = Pattern.compile("Words?|Szó|Szavak");

    static Layout of(String text) {
        List<List<String>> lines = lines(text)
                .limit(LINES_SAMPLED)
                .map(line -> cells(line).limit(CELLS_SAMPLED).toList())
                .toList();
        boolean onlyNumbers = lines.stream().flatMap(List::stream).allMatch(Layout::isNumber);
        if (lines.size() < 2 || onlyNumbers) {
            return new Layout(false, false, onlyNumbers);
        }
        List<String> first = lines.get(0);
        boolean hunspell = first.size() == 1
                && isNumber(first.get(0))
                && lines(text).limit(LINES_SAMPLED).anyMatch(line -> line.contains("/"));
        return new Layout(!hunspell && isHeader(first, lines.subList(1, lines.size())), hunspell, false);
    }

    /** The cells that are meant as words. */
    Stream<String> entries(String text) {
        return lines(text)
                .skip(hasHeader ? 1 : 0)
                .flatMap(line -> cells(hunspell ? withoutFlags(line) : line))
                .filter(cell -> numbersAreWords || !isNumber(cell));
    }

    private static boolean isHeader(List<String> first, List<List<String>> rest) {
        Predicate<List<String>> counted = line -> line.stream().anyMatch(Layout::isNumber);
        if (rest.stream().allMatch(counted)) {
            return !counted.test(first);
        }
        if (rest.size() < 2) {
            return false;
        }
        // A wrapped list may end in a short line.
        Set<Integer> widths = rest.stream()
                .limit(Math.max(2, rest.size() - 1))
                .map(List::size)
                .collect(Collectors.toSet());
        List<String> words = rest.stream().flatMap(List::stream).toList();
        Set<Integer> lengths = words.stream().map(Layout::length).collect(Collectors.toSet());
        return (widths.size() == 1 && !widths.contains(first.size()))
                || (words.size() > 2
                        && lengths.size() == 1
                        && !lengths.containsAll(
                                first.stream().map(Layout::length).toList()))
                || first.get(first.size() - 1).endsWith(":")
                || (COLUMN_NAME.matcher(first.get(0)).matches()
                        && words.stream().noneMatch(word -> Character.isUpperCase(word.charAt(0))));
    }

    /** The lines that hold anything, without their comments. */
    private static Stream<String> lines(String text) {
        return text.lines()
                .map(line -> StringUtils.substringBefore(line, '#'))
                .filter(line ->
                        !line.isEmpty() && (isBare(line) || CELL.matcher(line).find()) && !line.startsWith("sep="));
    }

    private static String withoutFlags(String line) {
        return StringUtils.substringBefore(StringUtils.substringBefore(line, '/'), '\t');
    }

    private static Stream<String> cells(String line) {
        if (isBare(line)) {
            return Stream.of(line);
        }
        return CELL.matcher(line)
                .results()
                .map(cell -> StringUtils.defaultIfEmpty(StringUtils.strip(cell.group(), "'‘’[]"), "'"));
    }

    /** Most lines are one plain word, and the patterns would take longer than all the rest of reading it. */
    private static boolean isBare(String line) {
        return StringUtils.isAlphanumeric(line);
    }

    private static int length(String cell) {
        return Ladder.length(Spelling.CASE_SENSITIVE.normal(cell));
    }

    private static boolean isNumber(String cell) {
        return !Character.isLetter(cell.charAt(0)) && NUMBER.matcher(cell).matches();
    }
}
