/** The stand-in's people, servers, rooms and messages. */
@NullMarked
package parlour.sandbox.world;

import org.jspecify.annotations.NullMarked;
