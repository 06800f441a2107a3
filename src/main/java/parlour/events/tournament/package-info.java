/** A tournament: rounds that everyone plays, and one table of points. */
@NullMarked
package parlour.events.tournament;

import org.jspecify.annotations.NullMarked;
