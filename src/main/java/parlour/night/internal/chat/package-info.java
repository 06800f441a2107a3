/** The commands and boards of tournaments, planned nights and duels, and the scoreboard that they share with nights. */
@NullMarked
package parlour.night.internal.chat;

import org.jspecify.annotations.NullMarked;
