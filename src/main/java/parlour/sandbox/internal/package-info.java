/** Parts of the stand-in that are public for the page and the tests, and can change in any release. */
@NullMarked
package parlour.sandbox.internal;

import org.jspecify.annotations.NullMarked;
