/** Mastermind: one member makes a secret code, and the channel breaks it. */
@NullMarked
package parlour.games.mastermind;

import org.jspecify.annotations.NullMarked;
