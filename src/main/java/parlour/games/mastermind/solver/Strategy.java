package parlour.games.mastermind.solver;

/** Chooses the next guess for a field of at least three codes. With fewer, the first is as good as any. */
@FunctionalInterface
interface Strategy {
    int chooseAmongMany(Field field);

    default int choose(Field field) {
        return field.size() <= 2 ? field.codes[0] : chooseAmongMany(field);
    }
}
