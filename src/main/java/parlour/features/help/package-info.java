/** The {@code /help} command. */
@NullMarked
package parlour.features.help;

import org.jspecify.annotations.NullMarked;
