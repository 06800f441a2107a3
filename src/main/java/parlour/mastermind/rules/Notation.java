package parlour.mastermind.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.game.Decision;
import parlour.text.Plain;

/** The ways of writing pegs: letters in either case or the board's emoji, with any separators and wrapping. */
final class Notation {
    private static final Pattern FILLER =
            Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pd}\\p{Pi}\\p{Pf}\\uFE0E\\uFE0F,;.|`*_/\"']");
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private Notation() {}

    static Decision<List<Colour>> pegs(String typed, Shape shape) {
        String text = typed;
        for (Colour colour : Colour.values()) {
            text = text.replace(colour.shortcode(), colour.emoji());
        }
        List<String> symbols = CHARACTER
                .matcher(FILLER.matcher(text).replaceAll("").toUpperCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
        List<Colour> pegs = new ArrayList<>();
        for (String symbol : symbols) {
            Optional<Colour> colour = shape.palette().stream()
                    .filter(it -> it.name().equals(symbol) || it.emoji().equals(symbol))
                    .findFirst();
            if (colour.isEmpty()) {
                return Decision.refuse("mastermind.unknown-letter", Plain.shorten(symbol, 16), shape.lastColour());
            }
            pegs.add(colour.get());
        }
        return Decision.accept(
                isBoardRow(symbols, pegs)
                        ? IntStream.range(0, pegs.size() / 2)
                                .mapToObj(peg -> pegs.get(2 * peg))
                                .toList()
                        : pegs);
    }

    /** A row copied from the board has every peg twice: as its emoji, then as its letter. */
    private static boolean isBoardRow(List<String> symbols, List<Colour> pegs) {
        return pegs.size() % 2 == 0
                && IntStream.range(0, pegs.size()).allMatch(at -> {
                    Colour first = pegs.get(at - at % 2);
                    return symbols.get(at).equals(at % 2 == 0 ? first.emoji() : first.name());
                });
    }
}
