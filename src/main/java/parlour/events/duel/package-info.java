/** One member's challenge to another. */
@NullMarked
package parlour.events.duel;

import org.jspecify.annotations.NullMarked;
