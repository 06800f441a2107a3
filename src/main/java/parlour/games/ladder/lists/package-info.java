/** Reads the word lists that members attach. */
@NullMarked
package parlour.games.ladder.lists;

import org.jspecify.annotations.NullMarked;
