package parlour.games.mastermind.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import parlour.Inputs;
import parlour.rules.Decision;
import parlour.text.Language;

/** Any text is a code of the game's shape or gets a short refusal. A code reads back from each way of writing it. */
public final class CodeFuzzer {
    private static final List<Shape> SHAPES = List.of(Shape.CLASSIC, new Shape(3, 2, true), new Shape(6, 10, false));
    private static final List<String> NAMES =
            List.of("red", "sárga", "Green", "kek", "purple", "narancs", "brown", "FEHÉR", "black", "pink");
    private static final List<Function<Colour, String>> WRITINGS = List.of(
            Colour::name,
            Colour::emoji,
            Colour::shortcode,
            peg -> peg.emoji() + peg.name(),
            peg -> "<:peg_" + peg.name().toLowerCase(Locale.ROOT) + ":123>");

    private CodeFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String typed = Inputs.text(bytes);
        for (Shape shape : SHAPES) {
            Decision<Code> read = shape.read(typed);
            read.whyNot()
                    .ifPresent(refusal -> assertThat(Language.ENGLISH.say(
                                    refusal.key(), refusal.arguments().toArray()))
                            .hasSizeLessThan(200));
            read.ifAccepted(code -> {
                assertThat(code.pegs()).hasSize(shape.pegs()).isSubsetOf(shape.palette());
                assertThat(shape.repeats() || !code.hasRepeats()).isTrue();
                for (Function<Colour, String> writing : WRITINGS) {
                    assertThat(shape.read(code.pegs().stream().map(writing).collect(joining(" ")))
                                    .ifAny())
                            .contains(code);
                }
                String names =
                        code.pegs().stream().map(peg -> NAMES.get(peg.number())).collect(joining(", ", "„", "”"));
                assertThat(shape.read(names).ifAny()).contains(code);
                String row =
                        code.pegs().stream().map(Colour::emoji).collect(joining("", "`01` ", " ●○\n1 exact · Anna "));
                assertThat(shape.read(row).ifAny()).contains(code);
                assertThat(shape.read(row + row).ifAny()).isEmpty();
            });
        }
    }
}
