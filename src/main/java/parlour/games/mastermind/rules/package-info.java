/** Codes, marks and the course of a round. Pure. */
@NullMarked
package parlour.games.mastermind.rules;

import org.jspecify.annotations.NullMarked;
