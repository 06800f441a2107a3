/** What other features add to the daily post. */
@NullMarked
package parlour.daily.internal;

import org.jspecify.annotations.NullMarked;
