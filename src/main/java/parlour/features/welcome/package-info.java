/** How a newcomer finds a game: the welcome post, the menu of games and practice. */
@NullMarked
package parlour.features.welcome;

import org.jspecify.annotations.NullMarked;
