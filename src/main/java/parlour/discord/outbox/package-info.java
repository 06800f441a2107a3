/** Posts that answer no command, each of which goes out once. */
@NullMarked
package parlour.discord.outbox;

import org.jspecify.annotations.NullMarked;
