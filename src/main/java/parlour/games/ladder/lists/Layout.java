package parlour.games.ladder.lists;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import parlour.games.ladder.lists.Reading.Shape;

/**
 * Where the words of a list are. A {@link Survey} finds that out.
 *
 * @param separator what stands between the cells of a table
 * @param columns those of a table that hold words, counted from 0. If empty, the first of each row that holds any
 * @param from the first line with words, counted from 0 among those that hold anything
 * @param until the line after the last with words
 * @param numbersAreWords whether it holds nothing else. Otherwise numbers are counts or ranks
 */
record Layout(Shape shape, char separator, List<Integer> columns, int from, int until, boolean numbersAreWords) {
    /** What follows a word in a Hunspell dictionary: its flags, or a field such as {@code po:noun}. */
    private static final Pattern FLAGS = Pattern.compile("[/\\t]| \\p{Lower}{2}:");

    Layout startingAt(int line) {
        return new Layout(shape, separator, columns, line, until, numbersAreWords);
    }

    Layout shaped(Shape other) {
        return new Layout(other, separator, List.of(), from, until, numbersAreWords);
    }

    /** What stands where a word should. A phrase there is one entry, and so is skipped, not split. */
    Stream<String> entries(String text) {
        return Line.allOf(text)
                .limit(until)
                .skip(from)
                .flatMap(this::entries)
                .filter(entry -> numbersAreWords || !Line.isNumber(entry));
    }

    private Stream<String> entries(Line line) {
        return switch (shape) {
            case EVERY_WORD -> line.tokens();
            case FIRST_WORD -> line.words().limit(1);
            case DEFINITIONS ->
                Definition.of(line)
                        .filter(Definition::isEntry)
                        .map(definition -> Stream.of(definition.headword()))
                        .orElseGet(() -> whole(line));
            case TABLE -> wordCells(line).flatMap(cell -> isBroken(cell) ? Stream.of(cell.text()) : whole(cell));
            case HUNSPELL -> whole(new Line(FLAGS.split(line.text(), 2)[0]));
        };
    }

    private Stream<Line> wordCells(Line row) {
        List<Line> cells = row.cells(separator);
        if (columns.isEmpty() || cells.size() == 1) {
            return cells.stream().filter(Line::hasWord).limit(1);
        }
        return columns.stream().takeWhile(column -> column < cells.size()).map(cells::get);
    }

    /** An unpaired quotation mark shows a piece of a cell that runs over several lines. */
    private static boolean isBroken(Line cell) {
        return StringUtils.countMatches(cell.text(), '"') % 2 == 1;
    }

    private static Stream<String> whole(Line cell) {
        return cell.isPhrase() ? Stream.of(cell.text()) : cell.tokens();
    }
}
