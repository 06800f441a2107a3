package parlour.harness;

import java.util.Arrays;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import parlour.games.supersix.rules.Dice;
import parlour.games.supersix.rules.Seed;
import parlour.rules.Chance;

/** Gives the draws that a test asked for, and after those, seeded ones and the real dice. */
public final class ScriptedChance implements Chance, Dice {
    private final Queue<Integer> dice = new ConcurrentLinkedQueue<>();
    private final Queue<Integer> script = new ConcurrentLinkedQueue<>();
    private final Random rest = new Random(1);

    void reset() {
        dice.clear();
        script.clear();
        rest.setSeed(1);
    }

    public void dice(int... faces) {
        Arrays.stream(faces).forEach(face -> dice.add(face - 1));
    }

    /** The next code that the bot makes, in a game with repeats. */
    public void code(String letters) {
        letters.chars().forEach(letter -> script.add(letter - 'A'));
    }

    @Override
    public int below(int bound) {
        Integer next = script.poll();
        return next == null ? rest.nextInt(bound) : next;
    }

    @Override
    public int draw(Seed seed, long startId, int n, int bound) {
        Integer next = dice.poll();
        return next == null ? PROVABLE.draw(seed, startId, n, bound) : next;
    }
}
