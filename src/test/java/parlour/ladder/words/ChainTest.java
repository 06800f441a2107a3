package parlour.ladder.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"cold cord card\"",
                "„cold → cord → card”",
                "«cold» «cord» «card»",
                "» cold cord card «",
                "「cold」「cord」「card」",
                "'cold cord card'",
                "'cold', 'cord', 'card'.",
                "‘cold cord card.’",
                "’cold’ ’cord’ ’card’",
                "‚cold‘ ‚cord‘ ‚card‘",
                "' cold cord card '",
                ",,cold cord card''",
                "''cold cord card''",
                "“‘cold’ ‘cord’ ‘card’”",
                "['cold', 'cord', 'card']"
            })
    void aQuotedChainReadsAsThePlainOne(String typed) {
        assertThat(Chain.words(typed, Spelling.ANY_CASE)).containsExactly("cold", "cord", "card");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '#', textBlock = """
            don't won’t dogs'  | don't won’t dogs'
            "dogs' logs'"      | dogs' logs'
            'don't won't'      | don't won't
            'dogs' logs' lots' | dogs' logs' lots
            'dogs'' 'logs''    | dogs' logs'
            ‘dogs’ logs’’      | dogs’ logs’
            ‚dogs' logs'‘      | dogs' logs'
            ' dogs' logs' '    | dogs' logs'
            """)
    void aWordKeepsItsOwnApostrophe(String typed, String words) {
        assertThat(Chain.words(typed, Spelling.ANY_CASE)).containsExactly(words.split(" "));
    }
}
