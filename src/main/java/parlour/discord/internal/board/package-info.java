/** Keeps each board in step with its game, and serves deadlines. */
@NullMarked
package parlour.discord.internal.board;

import org.jspecify.annotations.NullMarked;
