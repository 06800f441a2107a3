/** Graphs of words, and the searches for ladders and puzzles in them. */
@NullMarked
package parlour.games.ladder.search;

import org.jspecify.annotations.NullMarked;
