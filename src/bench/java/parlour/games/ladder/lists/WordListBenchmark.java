package parlour.games.ladder.lists;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.Stopwatch;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;

/**
 * The costliest word lists, each beside an ordinary one of its size, and autocomplete. A list is timed as a whole run
 * of {@code ladder solve} in the bot's heap. An argument is a pattern for the rows to run. {@code -Dparlour.jar} times
 * the lists with another build, and {@code -Dparlour.heap} in another heap.
 */
public final class WordListBenchmark {
    private static final int RUNS = 3;
    private static final int PATIENCE_SECONDS = 30;

    private WordListBenchmark() {}

    private record Question(String name, String from, String to, String list) {
        /** From the first word to the last. */
        static Question across(String name, int size, IntFunction<String> word) {
            return new Question(
                    name,
                    word.apply(0),
                    word.apply(size - 1),
                    IntStream.range(0, size).mapToObj(word).collect(joining("\n")));
        }

        static Question padded(String name, String padding) {
            return new Question(name, "cold", "card", padding + "\ncold\ncord\ncard\n");
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Pattern rows = Pattern.compile(arguments.length == 0 ? "" : arguments[0]);
        if (rows.matcher("autocomplete").find()) {
            autocomplete();
        }
        for (Question question : questions()) {
            if (rows.matcher(question.name()).find()) {
                time(question);
            }
        }
    }

    private static List<Question> questions() {
        String marks = "\u0301\u0316";
        return List.of(
                ordinary("control: 320 KB of random words", 40_000, 7),
                Question.padded("one entry of 320 KB of marks", "a" + marks.repeat(80_000)),
                ordinary("control: 524,288 random words of 19 letters", 1 << 19, 19),
                Question.across("all 524,288 words of 19 letters over a and b", 1 << 19, at -> spell(at, 2, 19, 'a')),
                ordinary("control: a million random words of 9 letters", 999_990, 9),
                Question.across("a million words of 6 letters over a to j", 1_000_000, at -> spell(at, 10, 6, 'a')),
                Question.across("one ladder of a million words", 1_000_000, WordListBenchmark::rung),
                Question.across("250,000 forks in a row", 1_000_000 - 3, WordListBenchmark::fork),
                Question.across(
                        "262,144 words with one hash code",
                        1 << 18,
                        at -> spell(at, 2, 18, 'x').replace("x", "an").replace("y", "c0")),
                Question.padded("32,000 entries of 158 marks", ("a" + marks.repeat(79) + "\n").repeat(32_000)),
                Question.padded("five million lines of one letter", "1\n" + "a/\n" + "a\n".repeat(5_000_000)));
    }

    private static Question ordinary(String name, int size, int length) {
        SplittableRandom random = new SplittableRandom(1);
        String from = "a".repeat(length);
        String to = "b" + from.substring(1);
        String words = Stream.generate(
                        () -> new String(random.ints(length, 'a', 'z' + 1).toArray(), 0, length))
                .limit(size - 2L)
                .collect(joining("\n"));
        return new Question(name, from, to, from + "\n" + to + "\n" + words);
    }

    private static String spell(int number, int base, int length, int firstLetter) {
        int[] letters = new int[length];
        for (int place = 0, rest = number; place < length; place++, rest /= base) {
            letters[place] = firstLetter + rest % base;
        }
        return new String(letters, 0, length);
    }

    /** A word of a ladder with no short cut: three letters take turns to move on, and no pair of them comes twice. */
    private static String rung(int at) {
        return letters((at + 2) / 3, (at + 1) / 3, at / 3);
    }

    /** A word of a list in which two letters may move in either order, so the ladders double every three steps. */
    private static String fork(int at) {
        int turn = at / 4;
        return letters(turn + at % 2, turn + at / 2 % 2, turn);
    }

    /** Each place cycles through another number of ideographs, so that no two words meet by chance. */
    private static String letters(int first, int second, int third) {
        return new String(new int[] {0x4E00 + first % 2_003, 0x4E00 + second % 2_008, 0x4E00 + third % 2_011}, 0, 3);
    }

    private static void time(Question question) throws IOException, InterruptedException {
        Path list = Files.writeString(Files.createTempFile("words", ".txt"), question.list());
        Path output = Files.createTempFile("answer", ".txt");
        double[] wall = new double[RUNS];
        double[] processor = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Process solver =
                    solver(question, list).redirectOutput(output.toFile()).start();
            while (!solver.waitFor(20, TimeUnit.MILLISECONDS)) {
                processor[run] = solver.info()
                        .totalCpuDuration()
                        .map(used -> used.toMillis() / 1e3)
                        .orElse(processor[run]);
                if (processor[run] > PATIENCE_SECONDS) {
                    solver.destroyForcibly().waitFor();
                    Files.writeString(output, "stopped");
                }
            }
            wall[run] = (System.nanoTime() - start) / 1e9;
        }
        List<String> said = Files.readAllLines(output);
        System.out.printf(
                "%-48s %5.1f s, processor %5.1f s  %.70s%n",
                question.name(),
                median(wall),
                median(processor),
                said.stream().anyMatch(line -> line.contains("OutOfMemoryError"))
                        ? "OutOfMemoryError"
                        : said.get(said.size() - 1));
        Files.delete(list);
        Files.delete(output);
    }

    private static ProcessBuilder solver(Question question, Path list) {
        ProcessBuilder solver = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + System.getProperty("parlour.heap", "384m"),
                "-XX:+UseSerialGC",
                "-XX:MaxNewSize=64m",
                "-cp",
                System.getProperty("parlour.jar", System.getProperty("java.class.path")),
                "parlour.app.Main");
        solver.command().addAll(List.of("ladder", "solve", question.from(), question.to(), "--words", list.toString()));
        solver.environment().put("LC_ALL", "C.UTF-8");
        return solver.redirectErrorStream(true);
    }

    /** Broad and narrow prefixes, for any length and for one that the other end has fixed. */
    private static void autocomplete() {
        Lexicon english = DictionaryLanguage.ENGLISH.words();
        System.out.printf(
                "autocomplete, first keystroke: %.0f ms%n",
                Stopwatch.millis(() -> english.completions("", any -> true, 25)));
        Map<String, Boolean> verdicts = Stream.concat(
                        english.completions("", any -> true, 250).stream(),
                        IntStream.range(0, 250).mapToObj(at -> spell(at, 26, 9, 'a')))
                .collect(toMap(word -> word, word -> !english.accepts(word)));
        keystrokes("autocomplete", english);
        keystrokes("autocomplete with 500 verdicts", english.with(verdicts));
    }

    private static void keystrokes(String name, Lexicon lexicon) {
        List<Runnable> keystrokes = new ArrayList<>();
        for (String prefix : List.of("", "a", "c", "s", "x", "co", "st", "un", "col", "cold", "zzz")) {
            for (int wanted : new int[] {0, 3, 8, 9}) {
                IntPredicate length = letters -> wanted == 0 || letters == wanted;
                keystrokes.add(() -> lexicon.completions(prefix, length, 25));
            }
        }
        for (double spent = 0; spent < 2_000; ) {
            spent += Stopwatch.millis(() -> keystrokes.forEach(Runnable::run));
        }
        double[] medians = keystrokes.stream()
                .mapToDouble(keystroke -> median(IntStream.range(0, 21)
                        .mapToDouble(run -> Stopwatch.millis(keystroke))
                        .toArray()))
                .toArray();
        System.out.printf(
                "%-48s median %.3f ms, slowest prefix %.3f ms%n",
                name, median(medians), Arrays.stream(medians).max().orElseThrow());
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
