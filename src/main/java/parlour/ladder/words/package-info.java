/** Dictionaries, and the search for ladders in them. Pure, but for reading the built-in list. */
@NullMarked
package parlour.ladder.words;

import org.jspecify.annotations.NullMarked;
