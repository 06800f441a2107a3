/** Player-facing sentences, and the cleaning of what users type. */
@NullMarked
package parlour.text;

import org.jspecify.annotations.NullMarked;
