/** How a feature declares its commands and buttons, and answers a member. */
@NullMarked
package parlour.discord.routing;

import org.jspecify.annotations.NullMarked;
