/** Game nights: one board that starts the games, and keeps the score of the evening. */
@NullMarked
package parlour.night;

import org.jspecify.annotations.NullMarked;
