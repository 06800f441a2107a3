/** What the events share. Each is stored like a game, and has its rules and its boards in one package. */
@NullMarked
package parlour.events;

import org.jspecify.annotations.NullMarked;
