/** The SQLite file: opening it, migrating it, and reading and writing it in transactions. */
@NullMarked
package parlour.store;

import org.jspecify.annotations.NullMarked;
