/** The database as one SQLite file, which one process uses at a time. */
@NullMarked
package parlour.store.sqlite;

import org.jspecify.annotations.NullMarked;
