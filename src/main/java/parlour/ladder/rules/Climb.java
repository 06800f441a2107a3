package parlour.ladder.rules;

import java.time.Duration;
import java.util.Set;
import parlour.game.Seat;
import parlour.ladder.words.Ladder;

/**
 * One member's way through a puzzle.
 *
 * @param hintedAt the words from which they took a hint. A second from the same word is the same hint
 * @param peeked whether they asked the solver for a ladder that it was holding back
 * @param time from the puzzle's opening to their last step
 */
public record Climb(Seat seat, Ladder ladder, Set<String> hintedAt, boolean peeked, Duration time) {
    public Climb {
        hintedAt = Set.copyOf(hintedAt);
    }

    public int hints() {
        return hintedAt.size() + (peeked ? 1 : 0);
    }
}
