package parlour.mastermind.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.mastermind.rules.Clue;
import parlour.mastermind.rules.Code;
import parlour.mastermind.rules.Colour;
import parlour.mastermind.rules.Marks;
import parlour.mastermind.rules.Phase;
import parlour.mastermind.rules.Row;
import parlour.mastermind.rules.Shape;
import parlour.mastermind.rules.Sheet;
import parlour.text.Language;

/** How pegs, marks and guesses are written, on boards and in modals alike. */
final class Rows {
    private Rows() {}

    static String pegs(List<Colour> pegs) {
        return pegs.stream().map(peg -> peg.emoji() + peg.name()).collect(joining(" "));
    }

    static String pegs(Code code) {
        return pegs(code.pegs());
    }

    static String marks(Marks marks, Language language) {
        return language.say(
                marks.misplaced() == 0 ? "mastermind.marks.exact" : "mastermind.marks.both",
                marks.exact(),
                marks.misplaced());
    }

    /** What codes look like in this game, and the colours to choose from. */
    static String shape(Shape shape, Language language) {
        String rule =
                language.say(shape.repeats() ? "mastermind.shape.repeats" : "mastermind.shape.distinct", shape.pegs());
        List<Colour> palette = shape.palette();
        // A phone fits six pegs on a line, and would break a longer one between a colour and its letter.
        int firstLine = palette.size() > Shape.MOST_PEGS ? (palette.size() + 1) / 2 : palette.size();
        return String.join(
                        "\n",
                        rule,
                        pegs(palette.subList(0, firstLine)),
                        pegs(palette.subList(firstLine, palette.size())))
                .strip();
    }

    /** Every guess with its marks. */
    static String plain(Sheet sheet, Language language) {
        return noted(sheet, language, row -> "");
    }

    /** Every guess with its marks, and whatever {@code note} adds to them. */
    static String noted(Sheet sheet, Language language, Function<Row, String> note) {
        return IntStream.range(0, sheet.rows().size())
                .mapToObj(at -> one(sheet, at, language, note.apply(sheet.rows().get(at))))
                .collect(joining("\n"));
    }

    static String one(Sheet sheet, int at, Language language, String note) {
        Clue clue = sheet.rows().get(at).clue();
        boolean wins = sheet.phase() == Phase.BROKEN && at == sheet.rows().size() - 1;
        String row = language.say(
                wins ? "mastermind.board.winning-row" : "mastermind.board.row",
                at + 1,
                pegs(clue.guess()),
                marks(clue.marks(), language));
        return note.isEmpty() ? row : row + " · " + note;
    }
}
