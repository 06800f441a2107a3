/**
 * What is stored about members beside their games: names, bans, the markers that outlast an erasure, and the list of
 * all such data.
 */
@NullMarked
package parlour.members;

import org.jspecify.annotations.NullMarked;
