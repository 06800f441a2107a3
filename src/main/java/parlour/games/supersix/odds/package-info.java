/** Winning chances, exact where they can be and simulated elsewhere, and the computer's choices. Pure. */
@NullMarked
package parlour.games.supersix.odds;

import org.jspecify.annotations.NullMarked;
