package parlour.games.ladder.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.games.ladder.lists.Reading.Shape;

/**
 * Finds the layout of a word list, by the rules in {@code docs/word-lists.md}. The first kind that fits is taken: a
 * Hunspell dictionary, a table, definitions, or plain words. Where the rules leave another layout open, that is kept as
 * a rival, so that the member can be told if it would change their answer.
 */
final class Survey {
    private static final Pattern TOTAL = Pattern.compile("\"?(Total|TOTAL|Grand [Tt]otal|Összesen):?\"?[\\s,;|].*");

    private final Sample sample;
    private final List<Line> lines;
    private final List<String> dropped = new ArrayList<>();
    private final List<Rival> rivals = new ArrayList<>();
    private final Layout layout;

    /**
     * @param key of the sentence that names this layout and the cure
     * @param line one that it takes differently
     */
    record Rival(Layout layout, String key, String line) {}

    private Survey(Sample sample) {
        this.sample = sample;
        this.lines = sample.lines();
        this.layout = find();
    }

    static Survey of(String text) {
        return new Survey(Sample.of(text));
    }

    Layout layout() {
        return layout;
    }

    /** The lines that were taken for a title, a header or a total. */
    List<String> dropped() {
        return List.copyOf(dropped);
    }

    List<Rival> rivals() {
        return List.copyOf(rivals);
    }

    private Layout find() {
        boolean onlyNumbers = lines.stream().flatMap(Line::tokens).allMatch(Line::isNumber);
        if (lines.size() < 2 || onlyNumbers) {
            return new Layout(Shape.EVERY_WORD, Line.ANY, List.of(), 0, sample.total(), onlyNumbers);
        }
        boolean sizeFirst = lines.get(0).isCount() && lines.get(0).tokens().count() == 1;
        if ((sizeFirst && sample.anyFlags()) || Sample.most(lines, Sample::hasFlags)) {
            return below(Head.NONE, Shape.HUNSPELL, Line.ANY, List.of());
        }
        char separator = Table.separatorOf(lines);
        Optional<Head> header = Head.ofColumns(lines, separator);
        return header.flatMap(head -> named(head, separator))
                .or(() -> table(header.orElseGet(() -> Head.ofWords(lines)), separator))
                .or(() -> definitions(header))
                .orElseGet(() -> plain(header.orElseGet(() -> Head.ofWords(lines)), separator));
    }

    /** A table whose header names the columns of words. */
    private Optional<Layout> named(Head head, char separator) {
        List<Line> names = lines.get(head.lines() - 1).cells(separator);
        Table table = Table.of(rows(head), separator);
        // A header that has lost a cell, as R writes them, would point at the row numbers.
        List<Integer> columns = IntStream.range(0, names.size())
                .filter(column -> Head.namesWords(names.get(column)))
                .boxed()
                .filter(table.textColumns()::contains)
                .toList();
        return separator == Line.ANY || columns.isEmpty()
                ? Optional.empty()
                : Optional.of(below(head, Shape.TABLE, separator, columns));
    }

    /** A table in which only one column can be the words. */
    private Optional<Layout> table(Head head, char separator) {
        Table table = Table.of(rows(head), separator);
        if (separator == Line.ANY) {
            return Optional.empty();
        }
        if (table.isWordsAndCounts()) {
            return Optional.of(below(head, Shape.TABLE, separator, List.of()));
        }
        return onlyWordColumn(table, head).map(column -> below(head, Shape.TABLE, separator, List.of(column)));
    }

    private Optional<Integer> onlyWordColumn(Table table, Head head) {
        List<Integer> texts = table.textColumns();
        return table.wordColumn()
                .filter(words -> texts.size() > 1 && (head.header() || !Sample.oneLength(rows(head))))
                .filter(words -> texts.stream().allMatch(column -> column.equals(words) || table.describes(column)));
    }

    /** Most lines of several words begin with one that is set off from the rest. */
    private Optional<Layout> definitions(Optional<Head> header) {
        // The first line may be a title, and so proves nothing.
        List<Line> phrases = lines.stream()
                .skip(header.map(Head::lines).orElse(1))
                .filter(Line::isPhrase)
                .toList();
        if (!Sample.most(phrases, Survey::isDefinition) || Sample.oneLength(phrases)) {
            return Optional.empty();
        }
        boolean labels = Sample.most(
                phrases,
                line -> Definition.of(line).filter(Definition::mayBeLabel).isPresent());
        if (labels && Sample.most(phrases, Survey::isLabelledGroup)) {
            return Optional.empty();
        }
        Layout found = below(header.orElseGet(() -> Head.ofDefinitions(lines)), Shape.DEFINITIONS, Line.ANY, List.of());
        if (labels) {
            rivals.add(new Rival(
                    found.shaped(Shape.EVERY_WORD),
                    "ladder.list.maybe-all-words",
                    phrases.get(0).text()));
        }
        return Optional.of(found);
    }

    private Layout plain(Head head, char separator) {
        List<Line> rows = rows(head);
        List<Line> phrases = rows.stream().filter(Line::isPhrase).toList();
        Table table = Table.of(rows, separator);
        boolean columnsOfSpaces = separator == Line.ANY
                && Sample.most(rows, Line::isPhrase)
                && (head.header()
                        || (table.rows().stream().map(List::size).distinct().count() == 1
                                && onlyWordColumn(table, head)
                                        .equals(table.textColumns().stream().findFirst())));
        if (columnsOfSpaces) {
            return below(head, Shape.FIRST_WORD, separator, List.of());
        }
        Optional<Integer> column = table.wordColumn().filter(any -> head.header() && separator != Line.ANY);
        Layout found = below(
                head,
                column.isPresent() ? Shape.TABLE : Shape.EVERY_WORD,
                separator,
                column.stream().toList());
        boolean laterWordsDiffer = !Sample.oneLength(rows)
                || phrases.stream().anyMatch(Survey::isDefinition)
                || Sample.repeats(
                        phrases.stream().flatMap(line -> line.words().skip(1)).toList());
        if (!phrases.isEmpty() && column.isPresent()) {
            rivals.add(new Rival(
                    found.shaped(Shape.EVERY_WORD),
                    "ladder.list.maybe-all-words",
                    phrases.get(0).text()));
        } else if (!phrases.isEmpty() && laterWordsDiffer) {
            rivals.add(new Rival(
                    found.shaped(Shape.FIRST_WORD),
                    "ladder.list.maybe-first-word",
                    phrases.get(0).text()));
        }
        return found;
    }

    /** Settles on a layout, and notes the lines that it drops and any doubt about them. */
    private Layout below(Head head, Shape shape, char separator, List<Integer> columns) {
        lines.subList(0, head.lines()).forEach(line -> dropped.add(line.text()));
        Line last = lines.get(lines.size() - 1);
        boolean total = shape == Shape.TABLE
                && last.tokens().anyMatch(Line::isNumber)
                && TOTAL.matcher(last.text()).matches();
        if (total) {
            dropped.add(last.text());
        }
        Layout found = new Layout(shape, separator, columns, head.lines(), sample.total() - (total ? 1 : 0), false);
        if (head.otherwise() != head.lines()) {
            rivals.add(new Rival(
                    found.startingAt(head.otherwise()),
                    head.otherwise() > head.lines() ? "ladder.list.maybe-header" : "ladder.list.maybe-no-header",
                    lines.get(Math.min(head.lines(), head.otherwise())).text()));
        }
        return found;
    }

    private List<Line> rows(Head head) {
        return lines.subList(head.lines(), lines.size());
    }

    private static boolean isDefinition(Line line) {
        return Definition.of(line).filter(Definition::isSetOff).isPresent();
    }

    /** As in "Animals: cat, horse". */
    private static boolean isLabelledGroup(Line line) {
        Line rest = new Line(Definition.of(line).map(Definition::rest).orElse(""));
        return rest.isPhrase() && rest.cells(',').stream().noneMatch(Line::isPhrase);
    }
}
