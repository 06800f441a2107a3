/** Mastermind: one member makes a secret code, and the channel breaks it. */
@NullMarked
package parlour.mastermind;

import org.jspecify.annotations.NullMarked;
