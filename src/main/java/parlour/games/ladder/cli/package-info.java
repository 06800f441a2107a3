/** Word ladders on the command line. */
@NullMarked
package parlour.games.ladder.cli;

import org.jspecify.annotations.NullMarked;
