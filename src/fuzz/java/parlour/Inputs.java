package parlour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Turns a fuzzer's bytes into text. */
public final class Inputs {
    private static final int STRETCHED_ONE_IN = 500;
    private static final int REPEATS = 100_000;

    private Inputs() {}

    /**
     * A few inputs, always the same ones, have a character or two repeated many times over. A fuzzer's inputs are
     * otherwise too short for quadratic work to reach its time limit.
     */
    public static String text(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        SplittableRandom random = new SplittableRandom(Arrays.hashCode(bytes));
        if (text.isEmpty() || random.nextInt(STRETCHED_ONE_IN) > 0) {
            return text;
        }
        int[] letters = text.codePoints().toArray();
        int start = random.nextInt(letters.length);
        String piece = new String(letters, start, Math.min(letters.length - start, random.nextInt(1, 3)));
        return new StringBuilder(text)
                .insert(text.offsetByCodePoints(0, start), piece.repeat(REPEATS))
                .toString();
    }
}
