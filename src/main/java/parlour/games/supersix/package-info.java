/** Super Six: be the first to get rid of your sticks. */
@NullMarked
package parlour.games.supersix;

import org.jspecify.annotations.NullMarked;
