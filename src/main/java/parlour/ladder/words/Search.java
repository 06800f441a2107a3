package parlour.ladder.words;

import static parlour.ladder.words.WordGraph.NONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One breadth-first search, outwards from the target. Going backwards lets each word know its best way on, so that
 * ties are settled step by step from the start: by the least cost of the rungs still to come, then by listed order.
 */
final class Search {
    private final WordGraph graph;
    private final Predicate<Grade> allowed;

    /** Steps to the target, plus one, so that 0 is a word not yet reached. */
    private final int[] depth;

    private final int[] wayOn;
    private final int[] cost;
    private final BigInteger[] ladders;
    private final BitSet groupsDone = new BitSet();

    private Search(WordGraph graph, Predicate<Grade> allowed) {
        this.graph = graph;
        this.allowed = allowed;
        this.depth = new int[graph.size()];
        this.wayOn = new int[graph.size()];
        this.cost = new int[graph.size()];
        this.ladders = new BigInteger[graph.size()];
    }

    /** The ends must differ, and the target must be listed. {@code allowed} applies to the rungs between them. */
    static Optional<Shortest> between(String from, String to, WordGraph graph, Predicate<Grade> allowed) {
        return new Search(graph, allowed).run(from, graph.numberOf(to));
    }

    private Optional<Shortest> run(String from, int target) {
        BitSet firstSteps = new BitSet();
        Arrays.stream(graph.neighbours(from)).forEach(firstSteps::set);
        depth[target] = 1;
        wayOn[target] = NONE;
        ladders[target] = BigInteger.ONE;
        for (int[] layer = {target}; layer.length > 0; layer = widen(layer)) {
            int[] reached = Arrays.stream(layer).filter(firstSteps::get).toArray();
            if (reached.length > 0) {
                Stream<String> rest = IntStream.iterate(best(reached), word -> word != NONE, word -> wayOn[word])
                        .mapToObj(graph::word);
                return Optional.of(new Shortest(
                        new Ladder(Stream.concat(Stream.of(from), rest).toList()), count(reached)));
            }
        }
        return Optional.empty();
    }

    private int[] widen(int[] layer) {
        IntStream.Builder next = IntStream.builder();
        for (int word : layer) {
            for (int place = 0; place < graph.length(); place++) {
                int first = graph.first(word, place);
                int group = first * graph.length() + place;
                if (graph.next(first, place) != NONE && !groupsDone.get(group)) {
                    groupsDone.set(group);
                    cross(members(first, place), depth[word], next);
                }
            }
        }
        return next.build().toArray();
    }

    /** Leads every word of a group that is further out to the group's words in the current layer. */
    private void cross(int[] group, int layer, IntConsumer newlyReached) {
        int[] nearer = Arrays.stream(group).filter(word -> depth[word] == layer).toArray();
        int best = best(nearer);
        BigInteger count = count(nearer);
        for (int word : group) {
            if (depth[word] == 0 && allowed.test(graph.grade(word))) {
                depth[word] = layer + 1;
                ladders[word] = BigInteger.ZERO;
                wayOn[word] = best;
                newlyReached.accept(word);
            }
            if (depth[word] == layer + 1) {
                ladders[word] = ladders[word].add(count);
                wayOn[word] = better(wayOn[word], best);
                cost[word] = graph.grade(word).cost() + cost[wayOn[word]];
            }
        }
    }

    private int[] members(int first, int place) {
        return IntStream.iterate(first, word -> word != NONE, word -> graph.next(word, place))
                .toArray();
    }

    private int best(int[] words) {
        return Arrays.stream(words).reduce(this::better).orElseThrow();
    }

    private int better(int one, int other) {
        if (cost[one] == cost[other]) {
            return Math.min(one, other);
        }
        return cost[one] < cost[other] ? one : other;
    }

    private BigInteger count(int[] words) {
        return Arrays.stream(words).mapToObj(word -> ladders[word]).reduce(BigInteger.ZERO, BigInteger::add);
    }
}
