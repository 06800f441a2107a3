/** A night or a tournament that is announced for later. */
@NullMarked
package parlour.events.plan;

import org.jspecify.annotations.NullMarked;
