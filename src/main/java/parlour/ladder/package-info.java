/** Word ladders: from one word to another, a letter at a time. */
@NullMarked
package parlour.ladder;

import org.jspecify.annotations.NullMarked;
