/** What every game with a board does alike in Discord: starting, finding, moving and ending. */
@NullMarked
package parlour.discord.actions;

import org.jspecify.annotations.NullMarked;
