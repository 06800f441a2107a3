package parlour.events;

import java.util.function.Supplier;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import parlour.discord.routing.Responder;
import parlour.rules.Decision;

/** Puts an event with terms of this type off until later. */
@FunctionalInterface
public interface Planner<T> {
    /** Announces the event if the command says when, and otherwise runs {@code start}. */
    Decision<?> planOrStart(SlashCommandInteractionEvent command, Responder host, T terms, Supplier<Decision<?>> start);
}
