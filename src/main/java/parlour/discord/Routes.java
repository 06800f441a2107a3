package parlour.discord;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.game.Decision;

/** The commands that the bot offers, and which handler each interaction goes to. Filled in before connecting. */
public final class Routes {
    private final List<SlashCommandData> commands = new ArrayList<>();
    private final Map<String, Handler<SlashCommandInteractionEvent>> slash = new HashMap<>();
    private final Map<String, Handler<ComponentId>> buttons = new HashMap<>();
    private final Map<String, Handler<Form>> forms = new HashMap<>();
    private final Map<String, Function<CommandAutoCompleteInteractionEvent, List<String>>> suggestions =
            new HashMap<>();
    private final Map<String, Function<Lanes, Workers>> slow = new HashMap<>();
    private final List<Function<Message, Optional<MessageCreateData>>> readers = new ArrayList<>();

    public void command(SlashCommandData command) {
        commands.add(command);
    }

    /** Routes a command by its full name, such as {@code "ladder solve"}. */
    public void slash(String name, Handler<SlashCommandInteractionEvent> handler) {
        slash.put(name, handler);
    }

    /** Routes a command that searches, draws or downloads. These have threads of their own, so moves never wait. */
    public void slowSlash(String name, Handler<SlashCommandInteractionEvent> handler) {
        slash(name, handler);
        slow.put(name, lanes -> lanes.studies);
    }

    public void button(String feature, String action, Handler<ComponentId> handler) {
        buttons.put(ComponentId.route(feature, action), handler);
    }

    public void slowButton(String feature, String action, Handler<ComponentId> handler) {
        button(feature, action, handler);
        slow.put(ComponentId.route(feature, action), lanes -> lanes.studies);
    }

    /** Routes a short search in a running game, which must not wait behind a review. */
    public void hintButton(String feature, String action, Handler<ComponentId> handler) {
        button(feature, action, handler);
        slow.put(ComponentId.route(feature, action), lanes -> lanes.solvers);
    }

    public void form(String feature, String action, Handler<Form> handler) {
        forms.put(ComponentId.route(feature, action), handler);
    }

    /** Suggests values for the options of a top-level command. */
    public void autocomplete(String command, Function<CommandAutoCompleteInteractionEvent, List<String>> suggest) {
        suggestions.put(command, suggest);
    }

    /** Offers direct messages to a reader, which gives the reply if the message was meant for it. */
    public void directMessages(Function<Message, Optional<MessageCreateData>> reader) {
        readers.add(reader);
    }

    public List<SlashCommandData> commands() {
        return List.copyOf(commands);
    }

    boolean knows(String route) {
        return slash.containsKey(route) || buttons.containsKey(route) || forms.containsKey(route);
    }

    Function<Lanes, Workers> laneOf(String route) {
        return slow.getOrDefault(route, lanes -> lanes.moves);
    }

    Decision<?> handle(SlashCommandInteractionEvent event, Responder responder) {
        return find(slash, event.getFullCommandName()).then(handler -> handler.handle(event, responder));
    }

    Decision<?> press(String componentId, Responder responder) {
        return ComponentId.parse(componentId)
                .then(id -> find(buttons, id.route()).then(handler -> handler.handle(id, responder)));
    }

    Decision<?> handle(ModalInteractionEvent event, Responder responder) {
        return ComponentId.parse(event.getModalId())
                .then(id -> find(forms, id.route()).then(handler -> handler.handle(new Form(id, event), responder)));
    }

    List<String> suggest(CommandAutoCompleteInteractionEvent event) {
        return suggestions.getOrDefault(event.getName(), unknown -> List.of()).apply(event);
    }

    Optional<MessageCreateData> replyTo(Message message) {
        return readers.stream()
                .flatMap(reader -> reader.apply(message).stream())
                .findFirst();
    }

    private static <E> Decision<Handler<E>> find(Map<String, Handler<E>> handlers, String route) {
        return Decision.require(Optional.ofNullable(handlers.get(route)), "bot.unknown-action");
    }
}
