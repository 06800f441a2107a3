package parlour.discord;

import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.ISnowflake;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.events.message.MessageReceivedEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.game.Decision;
import parlour.game.Refusal;
import parlour.store.StorageException;
import parlour.text.Language;
import parlour.text.Trace;

/**
 * Takes what members do off JDA's socket thread, which must never block, and sees that each thing is answered once
 * and in time, whatever its handler does.
 */
final class Router extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);
    private static final String DM = "dm";

    private final Routes routes;

    private final FloodGuard floods;
    private final Doorman doorman;

    private final Lanes lanes;
    private final Responder.Context context;

    /** Discord may deliver an event twice. */
    private final Once seen = new Once();

    Router(Routes routes, Lanes lanes, Responder.Context context, Clock clock) {
        this.routes = routes;
        this.lanes = lanes;
        this.context = context;
        this.floods = new FloodGuard(clock);
        this.doorman = new Doorman(lanes, clock);
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        dispatch(event, event.getFullCommandName(), responder -> routes.handle(event, responder));
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        dispatch(event, routeOf(event.getComponentId()), responder -> routes.press(event.getComponentId(), responder));
    }

    /** Each choice in a menu carries an id, and acts as a button with that id would. */
    @Override
    public void onStringSelectInteraction(StringSelectInteractionEvent event) {
        String choice = String.join("", event.getValues());
        dispatch(event, routeOf(choice), responder -> routes.press(choice, responder));
    }

    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        dispatch(event, routeOf(event.getModalId()), responder -> routes.handle(event, responder));
    }

    /** Every keystroke sends one of these, so they do not count as flooding. */
    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        Consumer<List<String>> suggest = choices -> context.pending()
                .track("autocomplete", event.replyChoiceStrings(choices).submit());
        if (isNew(event) && !lanes.moves.offer(() -> suggest.accept(routes.suggest(event)))) {
            suggest.accept(List.of());
        }
    }

    @Override
    public void onMessageReceived(MessageReceivedEvent event) {
        Message message = event.getMessage();
        if (event.isFromGuild()
                || event.getAuthor().isBot()
                || message.getType().isSystem()
                || !isNew(message)) {
            return;
        }
        Consumer<MessageCreateData> reply = answer -> context.pending()
                .track("answer a DM", event.getChannel().sendMessage(answer).submit());
        Language language =
                context.languages().ofMember(event.getAuthor().getIdLong()).orElse(Language.ENGLISH);
        Consumer<Optional<Refusal>> conclude = refusal -> {
            note(DM, refusal);
            refusal.ifPresent(why -> reply.accept(Messages.text(Markup.refusal(why, language))));
        };
        Runnable read = () -> conclude.accept(guarded(
                DM,
                () -> Decision.require(routes.replyTo(message), "bot.dm-pointer")
                        .ifAccepted(reply)));
        FloodGuard.Verdict verdict = floods.count(event.getAuthor().getIdLong());
        // Answers to DMs count towards Discord's global limit, so a flood gets one warning, not one a message.
        if (verdict == FloodGuard.Verdict.SLOW_DOWN) {
            conclude.accept(Optional.of(Refusal.of("bot.slow-down")));
        } else if (verdict == FloodGuard.Verdict.WELCOME && !lanes.moves.offer(read)) {
            conclude.accept(Optional.of(Refusal.of("bot.busy")));
        }
    }

    private void dispatch(IReplyCallback event, String route, Function<Responder, Decision<?>> handler) {
        if (!isNew(event)) {
            return;
        }
        Responder responder = new Responder(event, context);
        String known = routes.knows(route) ? route : "unknown";
        Workers lane = laneFor(event, route);
        Optional<Meter.Outcome> turnedAway = doorman.turnAway(responder, lane);
        if (turnedAway.isPresent()) {
            context.meter().handled(known, turnedAway.get());
            return;
        }

        Consumer<Optional<Refusal>> conclude = refusal -> {
            note(known, refusal);
            refusal.ifPresent(responder::refuse);
        };
        if (floods.count(responder.member()) != FloodGuard.Verdict.WELCOME) {
            conclude.accept(Optional.of(Refusal.of("bot.slow-down")));
            return;
        }
        responder.expectAnswer();
        Runnable handle = () -> conclude.accept(guarded(known, () -> handler.apply(responder)));
        lanes.offer(lane, responder.member(), handle).ifPresent(refusal -> conclude.accept(Optional.of(refusal)));
    }

    private void note(String route, Optional<Refusal> refusal) {
        context.meter().handled(route, Meter.Outcome.of(refusal));
        LOG.debug("{}: {}", route, refusal.map(Refusal::key).orElse("ok"));
    }

    private Workers laneFor(IReplyCallback event, String route) {
        if (event instanceof CommandInteractionPayload command
                && !command.getOptionsByType(OptionType.ATTACHMENT).isEmpty()) {
            return lanes.files;
        }
        return routes.laneOf(route).apply(lanes);
    }

    /** The boundary at which a failure is logged, once, and becomes something to tell the member. */
    private static Optional<Refusal> guarded(String route, Supplier<Decision<?>> handler) {
        try {
            return handler.get().whyNot();
        } catch (StorageException failure) {
            LOG.error("The database failed during {}: {}", route, failure.getMessage());
            return Optional.of(Refusal.of("bot.not-saved"));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError bug) {
            String reference =
                    HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
            LOG.error("Bug {} during {}: {}", reference, route, Trace.of(bug));
            return Optional.of(Refusal.of("bot.bug", reference));
        }
    }

    private static String routeOf(String componentId) {
        return ComponentId.parse(componentId).fold(ComponentId::route, refusal -> "unknown");
    }

    private boolean isNew(ISnowflake event) {
        return seen.isFirst(event.getIdLong());
    }
}
