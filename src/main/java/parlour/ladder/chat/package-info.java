/** The {@code /ladder} command and its answers. */
@NullMarked
package parlour.ladder.chat;

import org.jspecify.annotations.NullMarked;
