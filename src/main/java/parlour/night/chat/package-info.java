/** The {@code /night} command and its board. */
@NullMarked
package parlour.night.chat;

import org.jspecify.annotations.NullMarked;
