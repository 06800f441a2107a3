/** {@code DiscordRuntime} wires the machinery and the kit below it together. It knows no game. */
@NullMarked
package parlour.discord;

import org.jspecify.annotations.NullMarked;
