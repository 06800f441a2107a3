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

    // These four are indexed by word * length + place. A group is a linked list in the order of its words.
    private final int[] letters;
    private final int[] firstInGroup;
    private final int[] nextInGroup;
    private final int[] groups;

    /** Open-addressed, by the hash of a whole word. */
    private final int[] byHash;

    WordGraph(List<String> words, Function<String, Grade> grade, int length) {
        this.words = words;
        this.grades = words.stream().map(grade).toArray(Grade[]::new);
        this.length = length;
        this.letters = words.stream().flatMapToInt(String::codePoints).toArray();
        this.firstInGroup = new int[letters.length];
        this.nextInGroup = new int[letters.length];
        Arrays.fill(nextInGroup, NONE);
        for (int place = 0; place < length; place++) {
            link(place);
        }
        groups = new int[letters.length];
        Arrays.setAll(groups, at -> {
            int group = firstInGroup[at] * length + at % length;
            return nextInGroup[group] == NONE ? NONE : group;
        });
        byHash = emptyTable();
        for (int word = 0; word < size(); word++) {
            byHash[slot(byHash, letters, word * length, NONE)] = word;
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

    /** {@link #NONE} if it is not listed. */
    int numberOf(String word) {
        return byHash[slot(byHash, word.codePoints().toArray(), 0, NONE)];
    }

    Grade grade(int word) {
        return grades[word];
    }

    /** A number for the word's group at that place, or {@link #NONE} if it is alone there. */
    int group(int word, int place) {
        return groups[word * length + place];
    }

    int first(int word, int place) {
        return firstInGroup[word * length + place];
    }

    int next(int word, int place) {
        return nextInGroup[word * length + place];
    }

    /** The words one step from this one, which need not be listed itself, in order. */
    int[] neighbours(String word) {
        int listed = numberOf(word);
        if (listed != NONE) {
            IntStream.Builder found = IntStream.builder();
            for (int place = 0; place < length; place++) {
                for (int other = first(listed, place); other != NONE; other = next(other, place)) {
                    if (other != listed) {
                        found.add(other);
                    }
                }
            }
            int[] neighbours = found.build().toArray();
            Arrays.sort(neighbours);
            return neighbours;
        }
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

    /** Links each word to its group, through a table that holds the last word of every group so far. */
    private void link(int place) {
        int[] lastInGroup = emptyTable();
        for (int word = 0; word < size(); word++) {
            int slot = slot(lastInGroup, letters, word * length, place);
            int last = lastInGroup[slot];
            firstInGroup[word * length + place] = last == NONE ? word : first(last, place);
            if (last != NONE) {
                nextInGroup[last * length + place] = word;
            }
            lastInGroup[slot] = word;
        }
    }

    private int[] emptyTable() {
        int[] table = new int[Integer.highestOneBit(2 * size() + 1) * 2];
        Arrays.fill(table, NONE);
        return table;
    }

    /** The slot that holds a word with these letters but for one place, or else the empty one where it would go. */
    private int slot(int[] table, int[] wanted, int start, int except) {
        long hash = 0;
        for (int place = 0; place < length; place++) {
            hash = (Long.rotateLeft(hash, 23) + (place == except ? 0 : wanted[start + place])) * BASE;
        }
        int slot = (int) (hash >>> Integer.SIZE) & (table.length - 1);
        while (table[slot] != NONE && !agrees(table[slot], wanted, start, except)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private boolean agrees(int word, int[] wanted, int start, int except) {
        for (int place = 0; place < length; place++) {
            if (place != except && letters[word * length + place] != wanted[start + place]) {
                return false;
            }
        }
        return true;
    }
}
