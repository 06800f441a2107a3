/** The score of an evening, stored as a game of its own. Pure. */
@NullMarked
package parlour.night.rules;

import org.jspecify.annotations.NullMarked;
