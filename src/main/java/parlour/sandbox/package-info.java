/**
 * A strict stand-in for Discord's gateway and REST API, on loopback. It speaks only the wire protocol, and knows
 * nothing of the bot. All its state is guarded by the one {@link parlour.sandbox.world.World}'s lock.
 */
@NullMarked
package parlour.sandbox;

import org.jspecify.annotations.NullMarked;
