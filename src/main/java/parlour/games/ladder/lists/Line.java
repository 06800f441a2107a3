package parlour.games.ladder.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A line of a word list, without its comment. Its <em>tokens</em> are what stands between separators of any kind. Its
 * <em>cells</em> are what stands between those of one kind, as in a table.
 */
record Line(String text) {
    /** As a separator, stands for those of every kind: the list has no columns, and its cells are its tokens. */
    static final char ANY = ' ';

    private static final int MOST_CELLS = 1_000;
    private static final Pattern TOKEN = Pattern.compile("[^\\s\\p{Z}\\p{Cc},;|\"“”„]+");
    private static final Pattern NUMBER = Pattern.compile("[(+-]?\\p{Nd}[\\p{Nd}.'’eE+-]*[%):]?");

    /** The lines that hold anything, but for Excel's {@code sep=} and Markdown's fences. */
    static Stream<Line> allOf(String file) {
        return file.lines()
                .map(line -> StringUtils.substringBefore(line, '#'))
                .filter(line -> !line.isEmpty()
                        && (isBare(line) || (TOKEN.matcher(line).find() && !line.startsWith("sep=") && !isFence(line))))
                .map(Line::new);
    }

    Stream<String> tokens() {
        if (isBare(text)) {
            return Stream.of(text);
        }
        return TOKEN.matcher(text)
                .results()
                .map(token -> StringUtils.defaultIfEmpty(StringUtils.strip(token.group(), "'‘’[]"), "'"));
    }

    /** The tokens that have a letter and are no numbers. */
    Stream<String> words() {
        return tokens().filter(token -> !isNumber(token) && token.codePoints().anyMatch(Character::isLetter));
    }

    boolean isPhrase() {
        return words().limit(2).count() == 2;
    }

    boolean hasWord() {
        return words().limit(1).count() == 1;
    }

    /** Whether it holds numbers and no word. */
    boolean isCount() {
        return !hasWord() && tokens().anyMatch(Line::isNumber);
    }

    /** A separator between double quotation marks is part of its cell. */
    List<Line> cells(char separator) {
        if (separator == ANY) {
            return tokens().limit(MOST_CELLS).map(Line::new).toList();
        }
        List<Line> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int at = 0; at < text.length() && cells.size() < MOST_CELLS; at++) {
            quoted ^= text.charAt(at) == '"';
            if (!quoted && text.charAt(at) == separator) {
                cells.add(new Line(text.substring(start, at)));
                start = at + 1;
            }
        }
        cells.add(new Line(text.substring(start)));
        return cells;
    }

    static boolean isNumber(String token) {
        return !Character.isLetter(token.charAt(0)) && NUMBER.matcher(token).matches();
    }

    /** Most lines are one plain word, and the patterns would take longer than all the rest of reading it. */
    private static boolean isBare(String line) {
        return StringUtils.isAlphanumeric(line);
    }

    private static boolean isFence(String line) {
        return line.startsWith("```")
                && StringUtils.isAlphanumeric(line.substring(3).strip() + "x");
    }
}
