/** What moderators can do: ban a member from the games, and clear their points. */
@NullMarked
package parlour.features.moderation;

import org.jspecify.annotations.NullMarked;
