package parlour.ladder.words;

import static java.util.Objects.requireNonNull;
import static parlour.ladder.words.WordGraph.NONE;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One search for a shortest ladder. Breadth-first searches from both ends meet in the middle, which finds the few
 * words that lie on any shortest ladder. Only among those are ladders then counted and compared.
 */
final class Search {
    private final WordGraph graph;

    /** A bit for each grade that a rung may have. */
    private final int allowed;

    /** For each word reached, its steps from an end plus one: positive from the start, negative from the target. */
    private final int[] depth;

    /** The words that both searches reached. */
    private final Set<Integer> meeting = new HashSet<>();

    /**
     * A word on a shortest ladder.
     *
     * @param ladders how many shortest ways lead from here to the target
     * @param cost of the best of them
     */
    private record Rung(
            int word,
            BigInteger ladders,
            int cost,
            @Nullable Rung wayOn) {
        /** The better of two ways on, standing for both: the least cost, and then the word listed first. */
        Rung or(Rung other) {
            Rung best = cost < other.cost || (cost == other.cost && word < other.word) ? this : other;
            return new Rung(best.word, ladders.add(other.ladders), best.cost, best.wayOn);
        }
    }

    private Search(WordGraph graph, Predicate<Grade> allowed) {
        this.graph = graph;
        this.allowed = WordGraph.bits(allowed);
        this.depth = new int[graph.size()];
    }

    /** The ends must differ, and the target must be listed. {@code allowed} applies to the rungs between them. */
    static Optional<Shortest> between(String from, String to, WordGraph graph, Predicate<Grade> allowed) {
        return new Search(graph, allowed).run(from, graph.numberOf(to));
    }

    private Optional<Shortest> run(String from, int target) {
        Front ahead = new Front(1);
        Front back = new Front(-1);
        depth[target] = -1;
        back.queue[back.size++] = target;
        int start = graph.numberOf(from);
        if (start != NONE) {
            depth[start] = 1;
        }
        ahead.level++;
        for (int word : start == NONE ? graph.neighbours(from) : graph.neighbours(start)) {
            ahead.reach(word);
        }
        while (meeting.isEmpty() && ahead.width() > 0 && back.width() > 0) {
            (ahead.width() <= back.width() ? ahead : back).widen();
        }
        if (meeting.isEmpty()) {
            return Optional.empty();
        }
        Deque<Set<Integer>> layers = new ArrayDeque<>(List.of(meeting));
        for (int level = ahead.level - 1; level > 1; level--) {
            layers.addLast(beside(layers.getLast(), level));
        }
        for (int level = back.level - 1; level > 0; level--) {
            layers.addFirst(beside(layers.getFirst(), -level));
        }
        layers.removeFirst();
        List<Rung> rungs = List.of(new Rung(target, BigInteger.ONE, 0, null));
        for (Set<Integer> layer : layers) {
            rungs = leadingTo(rungs, layer);
        }
        Rung first = rungs.stream().reduce(Rung::or).orElseThrow();
        List<String> words = new ArrayList<>(List.of(from));
        for (Rung rung = first; rung != null; rung = rung.wayOn()) {
            words.add(graph.word(rung.word()));
        }
        return Optional.of(new Shortest(new Ladder(words), first.ladders()));
    }

    /** The words at that depth which are a step from any of these. */
    private Set<Integer> beside(Set<Integer> words, int wanted) {
        Set<Integer> found = new HashSet<>();
        Set<Integer> groupsDone = new HashSet<>();
        for (int word : words) {
            for (int place = 0; place < graph.length(); place++) {
                int group = graph.group(word, place);
                if (group != NONE && groupsDone.add(group)) {
                    for (int at = group; graph.member(at) != NONE; at++) {
                        if (depth[graph.member(at)] == wanted) {
                            found.add(graph.member(at));
                        }
                    }
                }
            }
        }
        return found;
    }

    /** Works back one step. It goes by groups, so that a dense list costs no more than its size. */
    private List<Rung> leadingTo(List<Rung> nearer, Set<Integer> words) {
        Map<Integer, Rung> byGroup = new HashMap<>();
        for (Rung rung : nearer) {
            for (int place = 0; place < graph.length(); place++) {
                if (graph.group(rung.word(), place) != NONE) {
                    byGroup.merge(graph.group(rung.word(), place), rung, Rung::or);
                }
            }
        }
        List<Rung> rungs = new ArrayList<>();
        for (int word : words) {
            Rung wayOn = null;
            for (int place = 0; place < graph.length(); place++) {
                Rung way = byGroup.get(graph.group(word, place));
                if (way != null) {
                    wayOn = wayOn == null ? way : wayOn.or(way);
                }
            }
            rungs.add(new Rung(
                    word, requireNonNull(wayOn).ladders(), graph.grade(word).cost() + wayOn.cost(), wayOn));
        }
        return rungs;
    }

    /** The search from one end. Its newest layer is the tail of its queue. */
    private final class Front {
        private final int sign;
        private final BitSet groupsDone = new BitSet();
        private int[] queue = new int[256];
        private int layerStart;
        private int size;
        private int level = 1;

        Front(int sign) {
            this.sign = sign;
        }

        int width() {
            return size - layerStart;
        }

        void widen() {
            int layerEnd = size;
            level++;
            for (; layerStart < layerEnd; layerStart++) {
                int word = queue[layerStart];
                if (graph.isSparse()) {
                    for (int other : graph.neighbours(word)) {
                        reach(other);
                    }
                } else {
                    crossGroupsOf(word);
                }
            }
        }

        /** Each group is crossed once, however many of its words are reached. */
        private void crossGroupsOf(int word) {
            for (int place = 0; place < graph.length(); place++) {
                int group = graph.group(word, place);
                if (group != NONE && !groupsDone.get(group)) {
                    groupsDone.set(group);
                    for (int at = group; graph.member(at) != NONE; at++) {
                        reach(graph.member(at));
                    }
                }
            }
        }

        /** Whether a word is new is a coin toss that the processor would keep mispredicting, so it is not a branch. */
        void reach(int word) {
            int before = depth[word];
            if (before * sign < 0) {
                meeting.add(word);
            }
            int isNew = (((before | -before) >>> 31) ^ 1) & (allowed >>> graph.gradeNumber(word));
            depth[word] = before + isNew * level * sign;
            queue = size == queue.length ? Arrays.copyOf(queue, 2 * size) : queue;
            queue[size] = word;
            size += isNew;
        }
    }
}
