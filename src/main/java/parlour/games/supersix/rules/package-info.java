/** The dice, the sticks and the course of a match. Pure. */
@NullMarked
package parlour.games.supersix.rules;

import org.jspecify.annotations.NullMarked;
