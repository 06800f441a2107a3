/** The course of a ladder puzzle. Pure. */
@NullMarked
package parlour.ladder.rules;

import org.jspecify.annotations.NullMarked;
