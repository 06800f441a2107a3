/** Games as they are stored and played: one move at a time, each on disk before anyone hears of it. No JDA. */
@NullMarked
package parlour.engine;

import org.jspecify.annotations.NullMarked;
