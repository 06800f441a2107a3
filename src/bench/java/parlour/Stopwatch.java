package parlour;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Times whole operations that take milliseconds or more, and prints a line for each. */
public final class Stopwatch {
    private Stopwatch() {}

    public static double millis(Runnable operation) {
        long start = System.nanoTime();
        operation.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Prints the first run, which is cold, and the median of the later half. */
    public static void report(String name, int runs, Runnable operation) {
        double[] times =
                IntStream.range(0, runs).mapToDouble(run -> millis(operation)).toArray();
        double[] warm = Arrays.stream(times, runs / 2, runs).sorted().toArray();
        System.out.printf("%-52s first %7.0f ms, warm %7.1f ms%n", name, times[0], warm[warm.length / 2]);
    }
}
