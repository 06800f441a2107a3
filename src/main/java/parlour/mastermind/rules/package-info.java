/** Codes, marks and the course of a round. Pure. */
@NullMarked
package parlour.mastermind.rules;

import org.jspecify.annotations.NullMarked;
