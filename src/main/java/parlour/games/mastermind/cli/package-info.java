/** The Mastermind solver on the command line. */
@NullMarked
package parlour.games.mastermind.cli;

import org.jspecify.annotations.NullMarked;
