/** What the bot's own front ends know of how a word list was read. It is no part of the public API. */
@NullMarked
package parlour.ladder.words.internal;

import org.jspecify.annotations.NullMarked;
