/** What boards are drawn with: cards, the lobby and the scoreboard. */
@NullMarked
package parlour.discord.ui;

import org.jspecify.annotations.NullMarked;
