/** Keeps each board in step with its game, and serves deadlines. */
@NullMarked
package parlour.discord.board;

import org.jspecify.annotations.NullMarked;
