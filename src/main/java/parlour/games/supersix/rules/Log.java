package parlour.games.supersix.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far a match has come.
 *
 * @param turn counts from 1, and rises with every step and whenever the turn passes on without one
 * @param diceThrown how many dice have been thrown
 * @param recent the last few steps, oldest first
 */
public record Log(int turn, int diceThrown, List<Event.Stepped> recent) {
    static final Log EMPTY = new Log(1, 0, List.of());

    private static final int STEPS_KEPT = 4;

    public Log {
        recent = List.copyOf(recent);
    }

    Optional<Event.Stepped> last() {
        return recent.stream().reduce((earlier, later) -> later);
    }

    Log with(Event.Stepped stepped) {
        List<Event.Stepped> steps = Stream.concat(recent.stream(), Stream.of(stepped))
                .skip(Math.max(0, recent.size() + 1 - STEPS_KEPT))
                .toList();
        return new Log(turn + 1, diceThrown + stepped.step().dice().size(), steps);
    }

    Log passedOn() {
        return new Log(turn + 1, diceThrown, recent);
    }
}
