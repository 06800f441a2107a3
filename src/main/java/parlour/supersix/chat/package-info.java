/** Super Six's commands, buttons and boards. */
@NullMarked
package parlour.supersix.chat;

import org.jspecify.annotations.NullMarked;
