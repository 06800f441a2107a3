/** Members' own data, and the deletion of servers that have removed the bot. */
@NullMarked
package parlour.privacy;

import org.jspecify.annotations.NullMarked;
