/** Word ladders on the command line. */
@NullMarked
package parlour.ladder.cli;

import org.jspecify.annotations.NullMarked;
