/** What the features tell each other about the database. */
@NullMarked
package parlour.store.internal;

import org.jspecify.annotations.NullMarked;
