/** Members' records and each server's leaderboards, kept as running totals of the results. */
@NullMarked
package parlour.features.standings;

import org.jspecify.annotations.NullMarked;
