/** What the games' command lines share. */
@NullMarked
package parlour.terminal;

import org.jspecify.annotations.NullMarked;
