/** Mastermind's commands, buttons and boards. */
@NullMarked
package parlour.games.mastermind.chat;

import org.jspecify.annotations.NullMarked;
