/** Super Six's commands, buttons and boards. */
@NullMarked
package parlour.games.supersix.chat;

import org.jspecify.annotations.NullMarked;
