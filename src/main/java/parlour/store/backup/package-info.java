/** Restoring a backup, and moving a database to PostgreSQL. */
@NullMarked
package parlour.store.backup;

import org.jspecify.annotations.NullMarked;
