package parlour.supersix.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import parlour.game.Decision;

/**
 * Where the sticks are, and whose turn it is. While the game goes on, an empty hand is that of a player who left.
 *
 * @param taken the holes, of 1 to 5, that hold a stick
 */
public record Position(List<Integer> hands, Set<Integer> taken, int cylinder, int mover) {
    public static final int HOLES = 5;
    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = 8;
    public static final int FEWEST_STICKS = 3;
    public static final int USUAL_STICKS = 6;
    public static final int MOST_STICKS = 9;

    public Position {
        hands = List.copyOf(hands);
        taken = Set.copyOf(taken);
    }

    public static Position deal(int players, int sticks, int starter) {
        return new Position(Collections.nCopies(players, sticks), Set.of(), 0, starter);
    }

    public static Decision<Integer> checkSticks(int sticks) {
        return sticks >= FEWEST_STICKS && sticks <= MOST_STICKS
                ? Decision.accept(sticks)
                : Decision.refuse("supersix.sticks-range", FEWEST_STICKS, MOST_STICKS);
    }

    /** Judges a roll by the player on turn. */
    public Roll roll(int die) {
        if (die > HOLES) {
            return new Roll(mover, die, Effect.DROP, mover, hands.get(mover) == 1);
        }
        return taken.contains(die)
                ? new Roll(mover, die, Effect.TAKE, after(mover), false)
                : new Roll(mover, die, Effect.PLACE, after(mover), hands.get(mover) == 1);
    }

    public Position with(Roll roll) {
        List<Integer> nextHands = new ArrayList<>(hands);
        nextHands.set(roll.player(), hands.get(roll.player()) + (roll.effect() == Effect.TAKE ? 1 : -1));
        Set<Integer> nextTaken = new HashSet<>(taken);
        if (roll.effect() == Effect.PLACE) {
            nextTaken.add(roll.die());
        } else {
            nextTaken.remove(roll.die());
        }
        return new Position(nextHands, nextTaken, cylinder + (roll.effect() == Effect.DROP ? 1 : 0), roll.next());
    }

    /** The player's hand goes into the cylinder. */
    Position without(int player, int nextMover) {
        List<Integer> nextHands = new ArrayList<>(hands);
        nextHands.set(player, 0);
        return new Position(nextHands, taken, cylinder + hands.get(player), nextMover);
    }

    /** The next player round the table who still holds sticks. */
    int after(int player) {
        return IntStream.rangeClosed(1, hands.size())
                .map(step -> (player + step) % hands.size())
                .filter(next -> hands.get(next) > 0)
                .findFirst()
                .orElse(player);
    }
}
