/** Tournaments, planned nights and duels, with no Discord, SQL, clock or random source. */
@NullMarked
package parlour.night.internal.rules;

import org.jspecify.annotations.NullMarked;
