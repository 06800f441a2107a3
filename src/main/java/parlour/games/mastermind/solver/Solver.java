package parlour.games.mastermind.solver;

import parlour.rules.Keyed;

/** Plays a whole field out, to say what a strategy comes to. */
public final class Solver {
    /** Beyond this many codes times guesses, weighing every guess at every turn would take many minutes. */
    private static final long LARGEST_ONE_PLY = 15_000_000_000L;

    /** What the heuristic may spend on all second guesses together, on all third ones, and so on. */
    private static final long HEURISTIC_STEPS_A_LEVEL = 2_000_000_000L;

    /** What can be asked for. */
    public enum Goal implements Keyed {
        OPTIMAL("optimal"),
        MINIMAX("minimax"),
        PARTS("parts");

        private final String key;

        Goal(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }

        /** The command line matches an option's value against this. */
        @Override
        public String toString() {
            return key;
        }
    }

    /** A playout, and whether it is by the strategy asked for, or that was out of reach and a heuristic played. */
    public record Solution(Playout playout, boolean asAsked) {}

    private Solver() {}

    public static Solution solve(Field field, Goal goal, Effort effort) {
        try {
            return new Solution(Playout.of(field, strategy(field, goal, effort)), true);
        } catch (Effort.OutOfReachException tooLarge) {
            Strategy heuristic = new Information(part -> HEURISTIC_STEPS_A_LEVEL / field.size() * part.size(), effort);
            return new Solution(Playout.of(field, heuristic), false);
        }
    }

    static Strategy strategy(Field field, Goal goal, Effort effort) {
        if (goal == Goal.OPTIMAL) {
            return new ExactSearch(field, effort);
        }
        if ((long) field.size() * field.space.size() > LARGEST_ONE_PLY) {
            throw new Effort.OutOfReachException();
        }
        return (goal == Goal.MINIMAX ? OnePly.MINIMAX : OnePly.PARTS).within(effort);
    }
}
