package parlour.games.ladder.lists;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import parlour.text.Language;
import parlour.text.Plain;

/**
 * How a word list was read.
 *
 * @param words those found, in their normal form and listed order
 * @param columns those of a table that hold the words, counted from 0. Empty if there was no choice
 * @param turkish whether I was taken for the capital of ı
 * @param nonWord the first entry that was skipped as no word
 * @param dropped the lines that were taken for a title, a header or a total
 */
public record Reading(
        List<String> words,
        Shape shape,
        List<Integer> columns,
        boolean turkish,
        Optional<String> nonWord,
        List<String> dropped,
        List<Doubt> doubts) {
    /** The quotations share this many characters, so that a reply has room for them even if each is escaped. */
    private static final int QUOTED = 200;

    private static final int LONGEST_QUOTATION = 50;

    /** Where on a line the words are. */
    public enum Shape {
        EVERY_WORD,
        FIRST_WORD,
        DEFINITIONS,
        TABLE,
        HUNSPELL
    }

    /**
     * Another reading that the rules leave open.
     *
     * @param key of the sentence that names it and the cure
     * @param line one that the two readings take differently
     * @param otherWords reads the list the other way, unless it is too long to be held twice
     */
    public record Doubt(String key, String line, Optional<Supplier<List<String>>> otherWords) {}

    public Reading {
        words = List.copyOf(words);
        columns = List.copyOf(columns);
        dropped = List.copyOf(dropped);
        doubts = List.copyOf(doubts);
    }

    /**
     * The lines that tell a member of it: one for the reading, and one for each of the given doubts.
     *
     * @param escape makes the member's text safe where it will be shown
     */
    public List<String> describe(int skipped, List<Doubt> told, Language language, UnaryOperator<String> escape) {
        int room = Math.min(LONGEST_QUOTATION, QUOTED / (1 + dropped.size() + told.size()));
        UnaryOperator<String> quote =
                line -> language.say("ladder.list.quoted", escape.apply(Plain.shorten(line.strip(), room)));
        List<String> sentences =
                new ArrayList<>(List.of(language.say("ladder.list.read", words.size(), skipped), shape(language)));
        if (!dropped.isEmpty()) {
            sentences.add(language.say(
                    "ladder.list.dropped", dropped.stream().map(quote).collect(joining(", "))));
        }
        nonWord.ifPresent(entry -> sentences.add(language.say("ladder.list.non-word", quote.apply(entry))));
        if (turkish) {
            sentences.add(language.say("ladder.list.turkish"));
        }
        List<String> lines = new ArrayList<>(List.of(String.join(" ", sentences)));
        told.forEach(doubt -> lines.add(language.say(doubt.key(), quote.apply(doubt.line()))));
        return lines;
    }

    private String shape(Language language) {
        return switch (shape) {
            case EVERY_WORD -> language.say("ladder.list.every-word");
            case FIRST_WORD, DEFINITIONS -> language.say("ladder.list.first-word");
            case HUNSPELL -> language.say("ladder.list.hunspell");
            case TABLE ->
                columns.size() == 1
                        ? language.say("ladder.list.column", columns.get(0) + 1)
                        : language.say("ladder.list.table");
        };
    }
}
