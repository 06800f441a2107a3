package parlour.ladder.words;

import java.util.List;
import java.util.regex.Pattern;
import parlour.game.Decision;

/** Reads and checks a ladder that a member typed. */
public final class Chain {
    private static final Pattern SEPARATORS =
            Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{InArrows}\\u27A1\\uFE0F,;.=>|`*_/]+");

    private Chain() {}

    /** Gives the ladder if every step is sound, and otherwise names the first that is not. */
    public static Decision<Ladder> check(String typed, Lexicon lexicon) {
        List<String> words = SEPARATORS
                .splitAsStream(typed)
                .map(lexicon.spelling()::normal)
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.size() < 2) {
            return Decision.refuse("ladder.check.too-short");
        }
        Decision<String> climbed = lexicon.read(words.get(0));
        for (int rung = 1; rung < words.size(); rung++) {
            int number = rung;
            climbed = climbed.then(
                    last -> lexicon.read(words.get(number)).then(word -> step(last, word, number, lexicon)));
        }
        return climbed.map(last -> new Ladder(words));
    }

    private static Decision<String> step(String from, String to, int number, Lexicon lexicon) {
        String before = lexicon.shown(from);
        String after = lexicon.shown(to);
        if (Ladder.length(from) != Ladder.length(to)) {
            return Decision.refuse(
                    "ladder.check.length", number, before, after, Ladder.length(to), Ladder.length(from));
        }
        int differences = Ladder.differences(from, to).size();
        if (differences != 1) {
            return Decision.refuse("ladder.check.differences", number, before, after, differences);
        }
        return lexicon.accepts(to)
                ? Decision.accept(to)
                : Decision.refuse("ladder.check.unknown", number, before, after);
    }
}
