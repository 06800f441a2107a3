/** The {@code /settings} command. */
@NullMarked
package parlour.admin;

import org.jspecify.annotations.NullMarked;
