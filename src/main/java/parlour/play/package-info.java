/** What a game implements in order to be in the menu, a contest or a daily. */
@NullMarked
package parlour.play;

import org.jspecify.annotations.NullMarked;
