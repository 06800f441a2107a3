package parlour.app;

import java.util.Arrays;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import parlour.game.Chance;

/** Gives the draws that a test asked for, and seeded ones after those. */
final class ScriptedChance implements Chance {
    private final Queue<Integer> script = new ConcurrentLinkedQueue<>();
    private final Random rest = new Random(1);

    void dice(int... faces) {
        Arrays.stream(faces).forEach(face -> script.add(face - 1));
    }

    /** The next code that the bot makes, in a game with repeats. */
    void code(String letters) {
        letters.chars().forEach(letter -> script.add(letter - 'A'));
    }

    @Override
    public int below(int bound) {
        Integer next = script.poll();
        return next == null ? rest.nextInt(bound) : next;
    }
}
