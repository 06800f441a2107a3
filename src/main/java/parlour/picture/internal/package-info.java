/** Pictures and drawing aids that are no part of the Java API. Use them only within {@code Pictures.attempt}. */
@NullMarked
package parlour.picture.internal;

import org.jspecify.annotations.NullMarked;
