package parlour.games.ladder.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import parlour.Inputs;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.search.Ladder;

/** Any text is a chain or is refused. A chain holds only sound steps, and reads the same when written out again. */
public final class ChainFuzzer {
    private static final Lexicon WORDS =
            Lexicon.of(List.of("cold", "cord", "card", "ward", "wárd", "wárm", "a", "b", "é"), Spelling.ANY_CASE);

    private ChainFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String typed = Inputs.text(bytes);
        for (Spelling spelling : Spelling.values()) {
            List<String> words = Chain.words(typed, spelling);
            List<String> proper = words.stream().filter(Lexicon::isWord).toList();
            assertThat(Chain.words(String.join(" → ", proper), spelling)).isEqualTo(proper);
            Chain.check(typed, WORDS.spelled(spelling)).ifAccepted(ladder -> {
                assertThat(ladder.words()).isEqualTo(words).hasSizeGreaterThan(1);
                for (int at = 1; at < words.size(); at++) {
                    assertThat(WORDS.accepts(words.get(at)) && Ladder.isStep(words.get(at - 1), words.get(at)))
                            .isTrue();
                }
            });
        }
    }
}
