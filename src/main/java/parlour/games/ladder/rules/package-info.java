/** The course of a ladder puzzle. Pure. */
@NullMarked
package parlour.games.ladder.rules;

import org.jspecify.annotations.NullMarked;
