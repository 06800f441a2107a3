package parlour.games.ladder.lists;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sampled lines, taken as rows of cells. */
record Table(List<List<Line>> rows) {
    static Table of(List<Line> lines, char separator) {
        return new Table(lines.stream().map(line -> line.cells(separator)).toList());
    }

    /** The separator that most lines have, the rarest in prose first, or else {@link Line#ANY}. */
    static char separatorOf(List<Line> lines) {
        for (char separator : "\t|;,".toCharArray()) {
            if (Sample.most(lines, line -> line.cells(separator).size() > 1)) {
                return separator;
            }
        }
        return Line.ANY;
    }

    boolean hasCounts() {
        return Sample.most(rows, row -> row.stream().anyMatch(Line::isCount));
    }

    /** Whether most rows hold a word, numbers and nothing else. */
    boolean isWordsAndCounts() {
        return hasCounts()
                && !Sample.most(rows, row -> row.stream().filter(Line::hasWord).count() > 1)
                && !Sample.most(rows, row -> row.stream().anyMatch(Line::isPhrase));
    }

    /** The columns in which any row has text. */
    List<Integer> textColumns() {
        return IntStream.range(0, rows.stream().mapToInt(List::size).max().orElse(0))
                .filter(column -> !texts(column).isEmpty())
                .boxed()
                .toList();
    }

    /** The first column that is mostly single words, which differ. */
    Optional<Integer> wordColumn() {
        return textColumns().stream()
                .filter(column -> 2 * texts(column).size() >= rows.size() && !describes(column))
                .findFirst();
    }

    /** Whether a column says something about words: it holds phrases, or the same few values again and again. */
    boolean describes(int column) {
        List<Line> texts = texts(column);
        return Sample.most(texts, Line::isPhrase)
                || Sample.repeats(
                        texts.stream().map(cell -> cell.text().strip()).toList());
    }

    private List<Line> texts(int column) {
        return rows.stream()
                .filter(row -> column < row.size())
                .map(row -> row.get(column))
                .filter(Line::hasWord)
                .toList();
    }
}
