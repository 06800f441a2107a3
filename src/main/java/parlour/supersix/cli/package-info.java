/** Super Six on the command line. */
@NullMarked
package parlour.supersix.cli;

import org.jspecify.annotations.NullMarked;
