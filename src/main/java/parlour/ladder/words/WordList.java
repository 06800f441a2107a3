package parlour.ladder.words;

import java.util.List;
import java.util.regex.Pattern;
import parlour.game.Decision;
import parlour.text.Decoding;

/** Reads a member's own word list. */
public final class WordList {
    public static final int LARGEST_MEBIBYTES = 10;
    public static final int LARGEST_BYTES = LARGEST_MEBIBYTES << 20;

    private static final int MOST_WORDS = 1_000_000;
    private static final Pattern ENTRY = Pattern.compile("#.*|[^\\s\\p{Z}\\p{Cc},;\"“”„#]+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'’-]*");

    private WordList() {}

    public static Decision<Lexicon> read(byte[] file, Spelling spelling) {
        if (file.length > LARGEST_BYTES) {
            return Decision.refuse("file.too-large", LARGEST_MEBIBYTES);
        }
        return Decision.require(Decoding.text(file), "ladder.list.not-text").then(text -> {
            List<String> words = ENTRY.matcher(text)
                    .results()
                    .map(entry -> spelling.normal(entry.group()))
                    .filter(WordList::isWord)
                    .limit(MOST_WORDS + 1)
                    .toList();
            return words.size() > MOST_WORDS
                    ? Decision.refuse("ladder.list.too-many", MOST_WORDS)
                    : Decision.accept(Lexicon.of(words, spelling));
        });
    }

    static boolean isWord(String text) {
        return Ladder.length(text) <= Lexicon.LONGEST_WORD && WORD.matcher(text).matches();
    }
}
