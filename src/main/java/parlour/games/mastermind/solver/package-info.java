/** Breaks codes from their clues alone: exactly where that is within reach, and by a heuristic beyond. Pure. */
@NullMarked
package parlour.games.mastermind.solver;

import org.jspecify.annotations.NullMarked;
