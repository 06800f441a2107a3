package parlour.games.mastermind.rules;

import java.util.List;
import parlour.rules.Chance;

/** The bot as a code breaker. It is handed clues, and has no way to the code. */
@FunctionalInterface
public interface Breaker {
    /** Gives a code that was not tried before. It may take a second or two. */
    Code guess(Shape shape, List<Clue> clues, Level level, Chance chance);
}
