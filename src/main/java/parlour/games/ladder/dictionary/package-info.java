/** Dictionaries, built in or a member's own, and the puzzles that they pose. */
@NullMarked
package parlour.games.ladder.dictionary;

import org.jspecify.annotations.NullMarked;
