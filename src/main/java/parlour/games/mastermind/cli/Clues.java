package parlour.games.mastermind.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.games.mastermind.rules.Clue;
import parlour.games.mastermind.rules.Marks;
import parlour.games.mastermind.rules.Shape;
import parlour.games.mastermind.solver.Field;
import parlour.rules.Decision;

/** Reads clues such as {@code AABB:1,0}, and finds those that cannot be true together. */
final class Clues {
    private static final Pattern CLUE = Pattern.compile("(.+):\\s*(\\d{1,2})\\s*,\\s*(\\d{1,2})");

    private Clues() {}

    /** Gives the codes that the clues leave, of which there is at least one. */
    static Decision<Field> field(Shape shape, List<String> typed) {
        Decision<List<Clue>> read = Decision.accept(List.of());
        for (String text : typed) {
            read = read.then(before -> clue(shape, text)
                    .map(clue -> Stream.concat(before.stream(), Stream.of(clue)).toList()));
        }
        return read.then(clues -> {
            Field field = Field.of(shape, clues);
            return field.size() > 0
                    ? Decision.accept(field)
                    : Decision.refuse("mastermind.solve.contradiction", conflict(shape, clues));
        });
    }

    private static Decision<Clue> clue(Shape shape, String text) {
        Matcher parts = CLUE.matcher(text.strip());
        if (!parts.matches()) {
            return Decision.refuse(
                    "mastermind.solve.not-a-clue", text, shape.example().letters());
        }
        Marks marks = new Marks(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        if (marks.exact() + marks.misplaced() > shape.pegs()) {
            return Decision.refuse("mastermind.solve.too-many-marks", text, shape.pegs());
        }
        return shape.read(parts.group(1)).map(guess -> new Clue(guess, marks));
    }

    /** Drops every clue without which the rest still contradict each other, and names those that remain. */
    private static String conflict(Shape shape, List<Clue> clues) {
        List<Clue> needed = new ArrayList<>(clues);
        for (int at = needed.size() - 1; at >= 0; at--) {
            Clue dropped = needed.remove(at);
            if (Field.of(shape, needed).size() > 0) {
                needed.add(at, dropped);
            }
        }
        return needed.stream()
                .map(clue -> clue.guess().letters() + ":" + clue.marks().exact() + ","
                        + clue.marks().misplaced())
                .collect(joining(" "));
    }
}
