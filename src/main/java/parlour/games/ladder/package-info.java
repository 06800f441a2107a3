/** Word ladders: from one word to another, a letter at a time. */
@NullMarked
package parlour.games.ladder;

import org.jspecify.annotations.NullMarked;
