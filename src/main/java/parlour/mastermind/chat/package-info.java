/** Mastermind's commands, buttons and boards. */
@NullMarked
package parlour.mastermind.chat;

import org.jspecify.annotations.NullMarked;
