/** Members' own data, and the deletion of servers that have removed the bot. */
@NullMarked
package parlour.features.privacy;

import org.jspecify.annotations.NullMarked;
