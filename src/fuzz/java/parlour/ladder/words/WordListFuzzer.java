package parlour.ladder.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import parlour.Inputs;

/** Any file is read or refused. Each word read can be typed back, and any ladder found is sound. */
public final class WordListFuzzer {
    private WordListFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        WordList.read(bytes, Spelling.CASE_SENSITIVE).ifAccepted(list -> check(list.lexicon()));
        WordList.read(Inputs.text(bytes).getBytes(UTF_8), Spelling.ANY_CASE).ifAccepted(list -> check(list.lexicon()));
    }

    private static void check(Lexicon lexicon) {
        List<String> words = lexicon.completions("", any -> true, Integer.MAX_VALUE);
        assertThat(words).hasSize(lexicon.size());
        for (String word : words) {
            // An i and a dot above are shown as the Turkish capital, whose small letter is a plain i.
            String shown = word.contains("\u0307") ? word : lexicon.shown(word);
            for (String typed : List.of(word, shown, Normalizer.normalize(word, Normalizer.Form.NFD))) {
                assertThat(lexicon.read(typed).ifAny()).contains(word);
            }
            lexicon.shortest(words.get(0), word).ifAccepted(found -> {
                Ladder ladder = found.ladder();
                assertThat(ladder.to()).isEqualTo(word);
                assertThat(found.count()).isPositive();
                assertThat(Chain.climb(
                                        new Ladder(List.of(words.get(0))),
                                        ladder.words().subList(1, ladder.words().size()),
                                        lexicon)
                                .sound())
                        .isEqualTo(ladder);
            });
        }
    }
}
