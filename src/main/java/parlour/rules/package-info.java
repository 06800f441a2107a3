/** The contract that every game meets. It knows nothing of Discord, SQL, clocks or random sources. */
@NullMarked
package parlour.rules;

import org.jspecify.annotations.NullMarked;
