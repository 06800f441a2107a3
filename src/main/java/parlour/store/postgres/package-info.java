/** The database on PostgreSQL, where several processes can each own some shards. */
@NullMarked
package parlour.store.postgres;

import org.jspecify.annotations.NullMarked;
