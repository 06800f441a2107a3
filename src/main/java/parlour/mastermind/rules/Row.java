package parlour.mastermind.rules;

import java.time.Instant;
import parlour.game.Seat;

/** One scored guess. */
public record Row(Seat by, Code guess, Marks marks, Instant at) {}
