package parlour.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A hall and a bot that has been played against until the JIT compiler is done with it. */
record Rig(Hall hall, Contender bot, Crowd crowd) implements AutoCloseable {
    /** How many moves are under way at full speed. More add no speed, only waiting. */
    static final int AT_ONCE = 64;

    static final int WARM_UP_SECONDS = Integer.getInteger("warm", 90);
    private static final int ROUNDS = 7;
    private static final int ROUND_SECONDS = 5;

    static Rig parlour(Hall hall, int storedGames) throws IOException, InterruptedException {
        History.store(hall, storedGames);
        return warm(hall, hall.parlour(), WARM_UP_SECONDS);
    }

    static Rig bare(int servers, Path board) throws IOException, InterruptedException {
        Hall hall = new Hall(servers);
        // This registers the commands.
        hall.parlour().close();
        return warm(hall, hall.bare(board), WARM_UP_SECONDS);
    }

    static Rig warm(Hall hall, Contender bot, int seconds) throws InterruptedException {
        Rig rig = new Rig(hall, bot, new Crowd(hall.pairs(), bot));
        // Half speed leaves the compiler a core.
        rig.crowd.flatOut(2, seconds * 2 / 3);
        rig.crowd.flatOut(AT_ONCE, seconds / 3);
        return rig;
    }

    /**
     * Runs each flat out in turn, several times over, so that the machine's moods reach all. Gives each one's median.
     */
    static List<Tally> race(Rig... rigs) throws InterruptedException {
        List<List<Tally>> runs =
                Stream.<List<Tally>>generate(ArrayList::new).limit(rigs.length).toList();
        for (int run = 0; run < ROUNDS * rigs.length; run++) {
            runs.get(run % rigs.length).add(rigs[run % rigs.length].crowd.flatOut(AT_ONCE, ROUND_SECONDS));
        }
        return runs.stream()
                .map(own -> own.stream()
                        .sorted(Comparator.comparingDouble(Tally::movesASecond))
                        .toList()
                        .get(ROUNDS / 2))
                .toList();
    }

    @Override
    public void close() throws IOException {
        bot.close();
        hall.close();
    }
}
