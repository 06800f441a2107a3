/** A game night: one score for all the games in a channel. */
@NullMarked
package parlour.events.night;

import org.jspecify.annotations.NullMarked;
