/** The database, whichever kind it is: reading it, migrating it, and writing it in shared commits. */
@NullMarked
package parlour.store;

import org.jspecify.annotations.NullMarked;
