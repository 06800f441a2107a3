/** Games that start, end and change each other: tables, tournaments and duels. */
@NullMarked
package parlour.table.internal;

import org.jspecify.annotations.NullMarked;
