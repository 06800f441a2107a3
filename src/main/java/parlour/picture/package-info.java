/** Draws PNG pictures, where the Java runtime can. */
@NullMarked
package parlour.picture;

import org.jspecify.annotations.NullMarked;
