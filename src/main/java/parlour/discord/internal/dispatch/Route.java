package parlour.discord.internal.dispatch;

import java.util.function.Supplier;
import parlour.discord.internal.rest.InteractionReply;
import parlour.discord.internal.work.Lane;
import parlour.game.Decision;

/**
 * One interaction, matched to its handler.
 *
 * @param name for metrics and the log, from a fixed list
 */
public record Route(String name, Lane lane, InteractionReply reply, Supplier<Decision<?>> handler) {}
