package parlour.games.mastermind.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.mastermind.solver.Field;
import parlour.harness.Vectors;
import parlour.rules.Chance;
import parlour.rules.Decision;
import parlour.rules.Refusal;

class CodeTest {
    static Stream<Map<String, String>> scoring() {
        return Vectors.read("mastermind-scoring").stream()
                .filter(row -> Integer.parseInt(row.get("pegs")) <= Shape.MOST_PEGS);
    }

    @ParameterizedTest
    @MethodSource("scoring")
    void marksMatchTheReference(Map<String, String> row) {
        assertThat(new Code(row.get("secret")).mark(new Code(row.get("guess"))))
                .isEqualTo(new Marks(Integer.parseInt(row.get("black")), Integer.parseInt(row.get("white"))));
    }

    @Property(seed = "1")
    void marksAreSymmetricAndOnlyTheCodeItselfIsAllExact(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 10) int colours) {
        Chance chance = new Random(seed)::nextInt;
        Shape shape = new Shape(3, colours, true);
        Code one = shape.random(chance);
        Code other = shape.random(chance);

        assertThat(one.mark(other)).isEqualTo(other.mark(one));
        assertThat(one.mark(other).exact() == 3).isEqualTo(one.equals(other));
    }

    @Property(seed = "2")
    void aRandomCodeFitsItsShape(@ForAll long seed, @ForAll boolean repeats) {
        Shape shape = new Shape(6, 6, repeats);
        Code code = shape.random(new Random(seed)::nextInt);

        assertThat(shape.read(code.letters())).isEqualTo(Decision.accept(code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abcd",
                "A B C D",
                "a,b,c,d",
                "||ABCD||",
                "`abcd`",
                "```\nABCD\n```",
                "a-b-c-d",
                "Abcd.",
                "🔴🟡🟢🔵",
                "🔴 🟡 c d",
                "🔴A 🟡B 🟢C 🔵D",
                ":red_circle::yellow_circle: :green_circle: :blue_circle:",
                "A\u00A0B\u200BCD",
                "„ABCD”",
                "«ABCD»",
                "‘ABCD’",
                "‚ABCD‘",
                "「ABCD」",
                "[a, b, c, d]",
                "<ABCD>",
                "red yellow green blue",
                "Red, YELLOW, green and blue.",
                "„piros, sárga, zöld és kék”",
                "VOROS citromsarga zold es ke\u0301k",
                "<:peg_a:1><:peg_b:2><:peg_c:3><:peg_d:4>",
                "`01` <:peg_a:123><:peg_b:124><:peg_c:125><:peg_d:126> <:exact:1><:exact:1><:misplaced:2>",
                "01 :peg_a::peg_b::peg_c~1::peg_d: :exact:2 :misplaced:1",
                ":peg_a::peg_b::peg_c::peg_d: :exact::misplaced:",
                "`01` 🔴A 🟡B 🟢C 🔵D ●●○",
                "12 🔴A 🟡B 🟢C 🔵D ●2 ○1",
                "`01` 🔴A 🟡B 🟢C 🔵D –",
                "🔴A 🟡B 🟢C 🔵D –",
                "`01` 🔴A 🟡B 🟢C 🔵D ●●○\n-# 2 exact, 1 misplaced · Anna",
                "01 🔴A 🟡B 🟢C 🔵D ●●○ 2 helyén van, 1 szerepel · 🌸Red Abe🌸",
                "01 🔴A 🟡B 🟢C 🔵D –\r\nNo marks",
                "`01` 🔴A 🟡B 🟢C 🔵D\n↳ 2 exact",
                "`07` **🔴A 🟡B 🟢C 🔵D**\n🏆 **4 exact**"
            })
    void everyWayOfTypingMeansTheSame(String typed) {
        assertThat(Shape.CLASSIC.read(typed).orThrow().letters()).isEqualTo("ABCD");
    }

    @Test
    void everyColourCanBeTypedAsItsEmoji() {
        assertThat(new Shape(4, 10, true).read("🟤⚪\uFE0F⚫\uFE0F🌸").orThrow().letters())
                .isEqualTo("GHIJ");
        assertThat(Shape.CLASSIC.read("🔴A 🟡B").whyNot()).contains(Refusal.of("mastermind.wrong-length", 4, 2));
    }

    @Test
    void everyColourHasANameInBothLanguages() {
        Shape shape = new Shape(6, 10, true);

        assertThat(List.of("purple orange brown white black pink", "lila narancssárga barna fehér fekete rózsaszín"))
                .allSatisfy(names ->
                        assertThat(shape.read(names).orThrow().letters()).isEqualTo("EFGHIJ"));
    }

    @ParameterizedTest
    @CsvSource({
        "red blue green pink, pink",
        "red blue gren red, gren",
        "a piros a kék, a piros",
        "red blue green d, green d"
    })
    void aRefusalOfNamesQuotesTheWordAtFault(String typed, String quoted) {
        assertThat(Shape.CLASSIC.read(typed).whyNot())
                .contains(Refusal.of("mastermind.unknown-letter", quoted, Colour.F));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "`01` 🔴A 🟡B 🟢C 🔵D ●●○\n`02` 🔴A 🟡B 🟢C 🟣E ●",
                "01 🔴A 🟡B 🟢C 🔵D ↳ 2 exact · Anna 02 🔴A 🟡B 🟢C 🟣E ↳ 1 exact",
                "01 :peg_a::peg_b::peg_c::peg_d: – 02 :peg_a:",
                "01 🔴🟡 ● 02 🟢🔵 ●",
                "01 🔴A 🟡B 🟢C 🔵E ●●○",
                "01 🔴🟡🟢🔵 ●●○ E",
                "01 🔴🟡🟢🔵 ●2 ○1\nabce",
                "01 🔴🟡🟢🔵 ●●\nred red blue blue",
                "🔴 red 🟡 yellow",
                "🔴🟡🟢🔵2",
                "12 ABCD"
            })
    void whatCouldMeanAnotherCodeIsRefused(String typed) {
        assertThat(Shape.CLASSIC.read(typed).whyNot()).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\u0301\u0316", "red ", ":peg_a:", "<a", "1", "·", "a ", "●", "🔴        "})
    @Timeout(10)
    void aLongTextIsReadInLinearTime(String piece) {
        String text = piece.repeat(200_000 / piece.length());

        assertThat(Shape.CLASSIC.read(text + "z").whyNot()).isPresent();
        assertThat(Shape.CLASSIC.read("01 🔴🟡🟢 ●1" + text).whyNot()).isPresent();
    }

    @Test
    void aCodeDoesNotPrintItself() {
        assertThat(new Event.CodeSet(new Code("FADE")).toString()).doesNotContain("FADE");
    }

    @Property(seed = "3")
    void thePegByPegStoryAndTheCountOfCodesLeftAgreeWithTheMarks(@ForAll long seed, @ForAll boolean repeats) {
        Chance chance = new Random(seed)::nextInt;
        Shape shape = new Shape(5, 6, repeats);
        Code secret = shape.random(chance);
        List<Clue> clues = Stream.generate(() -> shape.random(chance))
                .limit(2)
                .map(guess -> new Clue(guess, secret.mark(guess)))
                .toList();
        List<Code.Fate> fates = secret.explain(clues.get(0).guess());

        assertThat(new Marks(
                        Collections.frequency(fates, Code.Fate.EXACT),
                        Collections.frequency(fates, Code.Fate.MISPLACED)))
                .isEqualTo(clues.get(0).marks());
        assertThat(Census.of(shape, clues)).isEqualTo(Field.of(shape, clues).size());
    }
}
