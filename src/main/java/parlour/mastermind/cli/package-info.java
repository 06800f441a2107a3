/** The Mastermind solver on the command line. */
@NullMarked
package parlour.mastermind.cli;

import org.jspecify.annotations.NullMarked;
