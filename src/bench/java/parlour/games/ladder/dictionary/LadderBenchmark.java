package parlour.games.ladder.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Shortest ladders between random pairs of Knuth's five-letter words, beside JGraphT's searches for unweighted graphs.
 * No answer is cached. Ours also counts the shortest ladders and settles ties, which theirs do not.
 */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 6, time = 1)
public class LadderBenchmark {
    private final SplittableRandom random = new SplittableRandom(1);
    private List<String> words;
    private Lexicon lexicon;
    private Graph<String, DefaultEdge> graph;

    public static void main(String[] arguments) throws IOException {
        org.openjdk.jmh.Main.main(new String[] {LadderBenchmark.class.getName()});
    }

    @Setup
    public void read() throws IOException {
        words = Files.readAllLines(
                Path.of(System.getProperty("parlour.shared", "../shared"), "words", "sgb-words.txt"));
        lexicon = buildParlour();
        graph = buildJGraphT();
        Random pairs = new Random(2);
        for (int check = 0; check < 2_000; check++) {
            String from = words.get(pairs.nextInt(words.size()));
            String to = words.get(pairs.nextInt(words.size()));
            GraphPath<String, DefaultEdge> theirs = BidirectionalDijkstraShortestPath.findPathBetween(graph, from, to);
            int ours = lexicon.shortest(from, to).fold(found -> found.ladder().steps(), none -> -1);
            assertThat(ours).isEqualTo(theirs == null ? -1 : theirs.getLength());
        }
    }

    @Benchmark
    public Object queryParlour() {
        return lexicon.shortest(anyWord(), anyWord());
    }

    @Benchmark
    public Object queryJGraphTBidirectional() {
        return BidirectionalDijkstraShortestPath.findPathBetween(graph, anyWord(), anyWord());
    }

    @Benchmark
    public Object queryJGraphTBreadthFirst() {
        return BFSShortestPath.findPathBetween(graph, anyWord(), anyWord());
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Lexicon buildParlour() {
        Lexicon built = Lexicon.of(words, Spelling.CASE_SENSITIVE);
        built.graph(5);
        return built;
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    public Graph<String, DefaultEdge> buildJGraphT() {
        Graph<String, DefaultEdge> built = new SimpleGraph<>(DefaultEdge.class);
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : words) {
            built.addVertex(word);
            for (int place = 0; place < word.length(); place++) {
                List<String> group = groups.computeIfAbsent(
                        word.substring(0, place) + "_" + word.substring(place + 1), key -> new ArrayList<>());
                group.forEach(other -> built.addEdge(word, other));
                group.add(word);
            }
        }
        return built;
    }

    private String anyWord() {
        return words.get(random.nextInt(words.size()));
    }
}
