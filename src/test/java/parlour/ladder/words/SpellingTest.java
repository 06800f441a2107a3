package parlour.ladder.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpellingTest {
    /** Composing would swap every pair. */
    private static final String MARKS = "a" + "\u0301\u0316".repeat(80_000);

    private static String decomposed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    @ParameterizedTest
    @EnumSource
    void textTooLongForAWordIsNotComposed(Spelling spelling) {
        assertThat(spelling.normal(MARKS).equals(MARKS)).isTrue();
    }

    @Test
    void theLongestWordIsComposedFromTheMostParts() {
        String longest = "\u1F82".repeat(Lexicon.LONGEST_WORD);

        assertThat(Spelling.CASE_SENSITIVE.normal("\u200B".repeat(500) + decomposed(longest) + " ".repeat(500)))
                .isEqualTo(longest);
        assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                        .map(letter -> Ladder.length(decomposed(Character.toString(letter))))
                        .max())
                .hasValue(Ladder.length(decomposed("\u1F82")));
    }

    @Test
    void aCapitalThatCannotBeComposedMatchesItsSmallLetter() {
        assertThat(Spelling.ANY_CASE.normal("J\u030C \u03AA\u0301")).isEqualTo("\u01F0 \u0390");
    }

    @Test
    void spacesAreDroppedOnlyAtTheEnds() {
        String inner = "a" + " ".repeat(1_000_000) + "b";

        assertThat(Spelling.ANY_CASE.normal("\u00A0 " + inner + " \t").equals(inner))
                .isTrue();
    }

    @Test
    void anEndlessEntryIsSkippedInAListAndRefusedInAChain() {
        WordList list = WordList.read(("cold\ncord\n" + MARKS + "\ncard").getBytes(UTF_8), Spelling.ANY_CASE)
                .orThrow();

        assertThat(List.of(list.lexicon().size(), list.skipped())).containsExactly(3, 1);
        assertThat(Chain.check("cold " + MARKS, list.lexicon()).whyNot())
                .hasValueSatisfying(refusal -> assertThat(refusal.key()).isEqualTo("ladder.not-a-word"));
    }
}
