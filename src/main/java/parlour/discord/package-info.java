/** The kit that features are written with. {@code Chat} wires the machinery behind it. It knows no game. */
@NullMarked
package parlour.discord;

import org.jspecify.annotations.NullMarked;
