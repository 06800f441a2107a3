package parlour.ladder.words;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The words of one length, numbered in the order listed, and which are a step apart.
 *
 * <p>Words that agree everywhere but in one place form a group, and each word is in one group for each place. Groups
 * are always kept, and edges only while they are few, so that time and memory grow with the letters in the list,
 * however dense it is.
 */
final class WordGraph {
    static final int NONE = -1;

    private static final List<Grade> GRADES = List.of(Grade.values());
    private static final int MOST_EDGES = 1_000_000;
    private static final long BASE = 0x9E3779B97F4A7C15L;

    private final List<String> words;
    private final byte[] grades;
    private final int length;

    // These two are indexed by word * length + place.
    private final int[] letters;
    private final int[] groups;

    /** The words of each group of two or more, in order and then {@link #NONE}. A group is where it starts here. */
    private final int[] members;

    /** Each word's neighbours, which are quicker to search than groups. Empty if they would take too much room. */
    private final int[][] near;

    /** Open-addressed, by the hash of a whole word. */
    private final int[] byHash;

    WordGraph(List<String> words, Function<String, Grade> grade, int length) {
        this.words = words;
        this.grades = new byte[words.size()];
        for (int word = 0; word < grades.length; word++) {
            grades[word] = (byte) GRADES.indexOf(grade.apply(words.get(word)));
        }
        this.length = length;
        this.letters = words.stream().flatMapToInt(String::codePoints).toArray();
        this.groups = new int[letters.length];
        Arrays.fill(groups, NONE);
        IntStream.Builder all = IntStream.builder();
        for (int place = 0, used = 0; place < length; place++) {
            used = group(place, all, used);
        }
        this.members = all.build().toArray();
        this.near = edges() <= MOST_EDGES
                ? IntStream.range(0, size()).mapToObj(this::gather).toArray(int[][]::new)
                : new int[0][];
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
        return byHash[slot(byHash, StringUtils.toCodePoints(word), 0, NONE)];
    }

    Grade grade(int word) {
        return GRADES.get(grades[word]);
    }

    /** Which of the {@link #bits} stands for the word's grade. */
    int gradeNumber(int word) {
        return grades[word];
    }

    static int bits(Predicate<Grade> wanted) {
        int bits = 0;
        for (int number = 0; number < GRADES.size(); number++) {
            bits |= wanted.test(GRADES.get(number)) ? 1 << number : 0;
        }
        return bits;
    }

    /** A number for the word's group at that place, or {@link #NONE} if it is alone there. */
    int group(int word, int place) {
        return groups[word * length + place];
    }

    /** The word at this point of a group, or {@link #NONE} at its end. */
    int member(int at) {
        return members[at];
    }

    /** Whether {@link #neighbours(int)} is only a look-up. */
    boolean isSparse() {
        return near.length > 0;
    }

    /** The words one step from this one, in order. The caller must not change the array. */
    int[] neighbours(int word) {
        return isSparse() ? near[word] : gather(word);
    }

    private long edges() {
        long edges = 0;
        for (int at = 0, size = 0; at < members.length; at++) {
            edges += members[at] == NONE ? 0 : 2L * size;
            size = members[at] == NONE ? 0 : size + 1;
        }
        return edges;
    }

    private int[] gather(int word) {
        IntStream.Builder found = IntStream.builder();
        for (int place = 0; place < length; place++) {
            for (int at = group(word, place); at != NONE && members[at] != NONE; at++) {
                if (members[at] != word) {
                    found.add(members[at]);
                }
            }
        }
        int[] neighbours = found.build().toArray();
        Arrays.sort(neighbours);
        return neighbours;
    }

    /** The same for a word that need not be listed. */
    int[] neighbours(String word) {
        int listed = numberOf(word);
        if (listed != NONE) {
            return neighbours(listed);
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

    /** Adds the groups of one place to {@code all}, which holds so many entries, and returns how many it then holds. */
    private int group(int place, IntStream.Builder all, int used) {
        // Going backwards leaves each group's first word in the table, linked to the rest in order.
        int[] firsts = emptyTable();
        int[] next = new int[size()];
        for (int word = size() - 1; word >= 0; word--) {
            int slot = slot(firsts, letters, word * length, place);
            next[word] = firsts[slot];
            firsts[slot] = word;
        }
        int end = used;
        for (int first : firsts) {
            if (first != NONE && next[first] != NONE) {
                int start = end++;
                for (int word = first; word != NONE; word = next[word], end++) {
                    groups[word * length + place] = start;
                    all.add(word);
                }
                all.add(NONE);
            }
        }
        return end;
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
