/** One puzzle a day for each server, with streaks, and the post that announces it. */
@NullMarked
package parlour.features.daily;

import org.jspecify.annotations.NullMarked;
