/** The gateway connection: logging in, and tracking shards and servers. */
@NullMarked
package parlour.discord.gateway;

import org.jspecify.annotations.NullMarked;
