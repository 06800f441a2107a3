/** The {@code /ladder} command and its answers. */
@NullMarked
package parlour.games.ladder.chat;

import org.jspecify.annotations.NullMarked;
