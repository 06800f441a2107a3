package parlour.ladder.words;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The words of one length, numbered in the order listed, and which are a step apart.
 *
 * <p>Words that agree everywhere but in one place form a group, and each word is in one group for each place. Groups
 * are kept instead of edges, so that time and memory grow with the letters in the list, however dense it is.
 */
final class WordGraph {
    static final int NONE = -1;

    private static final long BASE = 0x9E3779B97F4A7C15L;

    private final List<String> words;
    private final Grade[] grades;
    private final int length;

    // These three are indexed by word * length + place. A group is a linked list in the order of its words.
    private final int[] letters;
    private final int[] firstInGroup;
    private final int[] nextInGroup;

    WordGraph(List<String> words, Function<String, Grade> grade, int length) {
        this.words = words;
        this.grades = words.stream().map(grade).toArray(Grade[]::new);
        this.length = length;
        this.letters = words.stream().flatMapToInt(String::codePoints).toArray();
        this.firstInGroup = new int[letters.length];
        this.nextInGroup = new int[letters.length];
        Arrays.fill(nextInGroup, NONE);
        for (int place = 0; place < length; place++) {
            group(place);
        }
    }

    int size() {
        return words.size();
    }

    int length() {
        return length;
    }

    String word(int number) {
        return words.get(number);
    }

    int numberOf(String word) {
        return words.indexOf(word);
    }

    Grade grade(int word) {
        return grades[word];
    }

    int first(int word, int place) {
        return firstInGroup[word * length + place];
    }

    int next(int word, int place) {
        return nextInGroup[word * length + place];
    }

    /** The words one step from this one, which need not be listed itself, in order. */
    int[] neighbours(String word) {
        int[] wanted = word.codePoints().toArray();
        return IntStream.range(0, size())
                .filter(other -> {
                    int differences = 0;
                    for (int place = 0; place < length && differences < 2; place++) {
                        differences += letters[other * length + place] == wanted[place] ? 0 : 1;
                    }
                    return differences == 1;
                })
                .toArray();
    }

    /** Finds each word's group in an open-addressed table that holds the last word of every group so far. */
    private void group(int place) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * size() + 1);
        int[] lastInGroup = new int[1 << bits];
        Arrays.fill(lastInGroup, NONE);
        for (int word = 0; word < size(); word++) {
            int slot = (int) (hashWithout(word, place) >>> (Long.SIZE - bits));
            while (lastInGroup[slot] != NONE && !agree(word, lastInGroup[slot], place)) {
                slot = (slot + 1) % lastInGroup.length;
            }
            int last = lastInGroup[slot];
            firstInGroup[word * length + place] = last == NONE ? word : first(last, place);
            if (last != NONE) {
                nextInGroup[last * length + place] = word;
            }
            lastInGroup[slot] = word;
        }
    }

    private long hashWithout(int word, int skipped) {
        long hash = 0;
        for (int place = 0; place < length; place++) {
            hash = (Long.rotateLeft(hash, 23) + (place == skipped ? 0 : letters[word * length + place])) * BASE;
        }
        return hash;
    }

    private boolean agree(int one, int other, int except) {
        for (int place = 0; place < length; place++) {
            if (place != except && letters[one * length + place] != letters[other * length + place]) {
                return false;
            }
        }
        return true;
    }
}
