package parlour.games.supersix.rules;

/** Where a match's draws come from. Draw 0 is the lot for who starts, and draw n is die n. */
@FunctionalInterface
public interface Dice {
    Dice PROVABLE = Seed::draw;

    int draw(Seed seed, long startId, int n, int bound);

    default int die(Seed seed, long startId, int n) {
        return draw(seed, startId, n, 6) + 1;
    }
}
