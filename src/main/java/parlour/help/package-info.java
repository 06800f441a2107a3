/** The {@code /help} command. */
@NullMarked
package parlour.help;

import org.jspecify.annotations.NullMarked;
