/** Super Six: be the first to get rid of your sticks. */
@NullMarked
package parlour.supersix;

import org.jspecify.annotations.NullMarked;
