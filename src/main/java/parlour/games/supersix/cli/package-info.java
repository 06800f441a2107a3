/** Super Six on the command line. */
@NullMarked
package parlour.games.supersix.cli;

import org.jspecify.annotations.NullMarked;
