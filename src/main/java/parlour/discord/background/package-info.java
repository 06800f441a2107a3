/** What a feature's background work runs on, and what it can know of the servers without asking Discord. */
@NullMarked
package parlour.discord.background;

import org.jspecify.annotations.NullMarked;
