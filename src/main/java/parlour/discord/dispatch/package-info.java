/** Takes interactions and DMs from the gateway to their handlers, or turns them away. */
@NullMarked
package parlour.discord.dispatch;

import org.jspecify.annotations.NullMarked;
