/** What moderators can do: ban a member from the games, and clear their points. */
@NullMarked
package parlour.moderation.internal;

import org.jspecify.annotations.NullMarked;
