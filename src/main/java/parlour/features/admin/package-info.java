/** The {@code /settings} command. */
@NullMarked
package parlour.features.admin;

import org.jspecify.annotations.NullMarked;
