/** Games of Super Six that play themselves, and their roll-by-roll tables. Pure. */
@NullMarked
package parlour.games.supersix.simulation;

import org.jspecify.annotations.NullMarked;
