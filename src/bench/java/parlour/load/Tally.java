package parlour.load;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/** How the moves of one run were answered, and what that cost the bot. */
final class Tally {
    private final Map<Pair.Answer, Integer> counts = new EnumMap<>(Pair.Answer.class);
    private final DoubleStream.Builder waits = DoubleStream.builder();
    private final long start = System.nanoTime();
    private final Duration cpuBefore;
    private final Contender bot;
    private double[] sortedWaits;
    private double seconds;
    private Duration cpu;

    Tally(Contender bot) {
        this.bot = bot;
        this.cpuBefore = bot.cpu();
    }

    synchronized void add(Pair.Answer answer, long dueAt) {
        counts.merge(answer, 1, Integer::sum);
        if (answer == Pair.Answer.BOARD) {
            waits.add((System.nanoTime() - dueAt) / 1e6);
        }
    }

    synchronized Tally finish() {
        seconds = (System.nanoTime() - start) / 1e9;
        cpu = bot.cpu().minus(cpuBefore);
        sortedWaits = waits.build().sorted().toArray();
        return this;
    }

    double movesASecond() {
        return sortedWaits.length / seconds;
    }

    double cpuMicrosAMove() {
        return cpu.toNanos() / 1e3 / sortedWaits.length;
    }

    /** The milliseconds to the updated board that this share of the moves stayed within. */
    double millis(double share) {
        return sortedWaits.length == 0 ? Double.NaN : sortedWaits[(int) (share * (sortedWaits.length - 1))];
    }

    @Override
    public String toString() {
        return "%,.0f moves/s, %.0f us of CPU each; median %.1f ms, p99 %.1f ms, slowest %.0f ms; %s"
                .formatted(movesASecond(), cpuMicrosAMove(), millis(0.5), millis(0.99), millis(1), counts);
    }
}
