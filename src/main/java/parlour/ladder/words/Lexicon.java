package parlour.ladder.words;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import parlour.game.Decision;
import parlour.text.Plain;

/** A dictionary to climb in. Its methods take words in the {@linkplain Spelling#normal normal} form. Thread-safe. */
public final class Lexicon {
    /** No longer word is read from a list or from a member. */
    public static final int LONGEST_WORD = 40;

    private final Map<String, Grade> grades;
    private final Spelling spelling;
    private final Map<Integer, WordGraph> graphs = new ConcurrentHashMap<>();

    /** Takes over the map, whose order settles ties. */
    Lexicon(Map<String, Grade> grades, Spelling spelling) {
        this.grades = grades;
        this.spelling = spelling;
    }

    /** A member's own list. A word listed twice keeps its first place. */
    public static Lexicon of(List<String> words, Spelling spelling) {
        Map<String, Grade> grades = new LinkedHashMap<>();
        words.forEach(word -> grades.putIfAbsent(spelling.normal(word), Grade.FAMILIAR));
        return new Lexicon(grades, spelling);
    }

    /** The same words, with typed ones read another way. */
    public Lexicon spelled(Spelling other) {
        return other == spelling ? this : new Lexicon(grades, other);
    }

    public Spelling spelling() {
        return spelling;
    }

    public int size() {
        return grades.size();
    }

    public boolean accepts(String word) {
        return grades.containsKey(word);
    }

    public boolean isEveryday(String word) {
        return grades.getOrDefault(word, Grade.RARE).isEveryday();
    }

    public boolean isBlocked(String word) {
        return grades.get(word) == Grade.BLOCKED;
    }

    /** Reads one word as a member typed it. It need not be in the dictionary. */
    public Decision<String> read(String typed) {
        String word = spelling.normal(typed);
        return WordList.isWord(word)
                ? Decision.accept(word)
                : Decision.refuse("ladder.not-a-word", Plain.shorten(typed, LONGEST_WORD), LONGEST_WORD);
    }

    /** The start need not be listed, nor the target if it is the start. No rung is a blocked word. */
    public Decision<Shortest> shortest(String from, String to) {
        if (Ladder.length(from) != Ladder.length(to)) {
            return Decision.refuse(
                    "ladder.unequal-lengths", shown(from), Ladder.length(from), shown(to), Ladder.length(to));
        }
        if (!from.equals(to) && !accepts(to)) {
            return Decision.refuse("ladder.unknown-target", shown(to));
        }
        return Decision.require(search(from, to, Grade::isOffered), "ladder.no-route", shown(from), shown(to));
    }

    /** If this ladder needs a rare word, the shortest between its ends that needs none. */
    public Optional<Ladder> everydayAlternative(Ladder ladder) {
        return ladder.rungs().stream().allMatch(this::isEveryday)
                ? Optional.empty()
                : search(ladder.from(), ladder.to(), Grade::isEveryday).map(Shortest::ladder);
    }

    /** The words one step away that may be offered, in listed order. */
    public List<String> neighbours(String word) {
        WordGraph graph = graph(Ladder.length(word));
        return Arrays.stream(graph.neighbours(word))
                .filter(other -> graph.grade(other).isOffered())
                .mapToObj(graph::word)
                .toList();
    }

    /** Words that may be offered and that begin so: an exact match first, then the best known and the shortest. */
    public List<String> completions(String prefix, IntPredicate length, int most) {
        return grades.entrySet().stream()
                .filter(it -> it.getKey().startsWith(prefix) && it.getValue().isOffered())
                .filter(it -> length.test(Ladder.length(it.getKey())))
                .sorted(Comparator.comparing(
                                (Map.Entry<String, Grade> it) -> !it.getKey().equals(prefix))
                        .thenComparing(Map.Entry::getValue)
                        .thenComparing(it -> it.getKey().length()))
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    public String shown(String word) {
        return spelling.shown(word);
    }

    private Optional<Shortest> search(String from, String to, Predicate<Grade> allowed) {
        return from.equals(to)
                ? Optional.of(new Shortest(new Ladder(List.of(from)), BigInteger.ONE))
                : Search.between(from, to, graph(Ladder.length(to)), allowed);
    }

    private WordGraph graph(int length) {
        return graphs.computeIfAbsent(
                length,
                wanted -> new WordGraph(
                        grades.keySet().stream()
                                .filter(word -> Ladder.length(word) == wanted)
                                .toList(),
                        word -> requireNonNull(grades.get(word)),
                        wanted));
    }
}
