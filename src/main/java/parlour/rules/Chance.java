package parlour.rules;

/** A source of fair draws. Rules are handed one, and record what it gave. */
@FunctionalInterface
public interface Chance {
    /** A number from 0 to {@code bound - 1}, each as likely as any other. */
    int below(int bound);

    default int die() {
        return below(6) + 1;
    }
}
