package parlour.events.plan;

import static parlour.events.plan.PlanRules.KIND;

import java.time.Clock;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.DiscordRuntime;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.Access;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Handler;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.routing.Titles;
import parlour.engine.Games;
import parlour.engine.NewGame;
import parlour.engine.Occasion;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.events.EventOptions;
import parlour.events.Planner;
import parlour.events.night.Night;
import parlour.events.night.NightRules;
import parlour.events.tournament.Tournament;
import parlour.events.tournament.TournamentRules;
import parlour.rules.Decision;
import parlour.settings.Settings;
import parlour.text.Plain;

/** The options that put a night or a tournament off until later, and the announcement that waits for it. */
public final class Plans implements Feature {

    private static final String CONFIRM_CANCEL = "confirm-cancel";
    private static final int MOST_IN_A_CHANNEL = 5;

    private final PlanRules rules = new PlanRules();
    private final GameActions<Plan> actions;
    private final Games games;
    private final Settings settings;
    private final Titles titles;
    private final Clock clock;

    public Plans(DiscordRuntime runtime, Clock clock) {
        this.actions = runtime.actionsFor(rules, PlanBoard::draw);
        this.games = runtime.games();
        this.settings = runtime.settings();
        this.clock = clock;
        this.titles = runtime.titles();
        PlanPings pings = new PlanPings(rules, runtime, clock);
        runtime.outbox().register(pings);
        runtime.games().add(new PlanOpener(rules, pings));
    }

    private List<String> suggest(CommandAutoCompleteInteractionEvent event) {
        Guild guild = event.getGuild();
        return guild == null
                ? List.of()
                : When.suggest(
                        event.getFocusedOption().getValue(),
                        clock.instant(),
                        settings.of(guild.getIdLong()).zone(),
                        event.getUserLocale().toLocale());
    }

    @Override
    public void addTo(Routes routes) {
        routes.autocomplete(NightRules.KIND, this::suggest);
        routes.autocomplete(TournamentRules.KIND, this::suggest);
        new PlanChanges(actions, games, titles, clock).addTo(routes);
        routes.button(
                KIND,
                PlanBoard.CANNOT_COME,
                Handler.once((id, responder) -> actions.play(
                                id,
                                responder,
                                (plan, by) -> PlanPings.remindsOf(id, plan)
                                        ? plan.leave(by)
                                        : Decision.refuse("plan.moved-already"))
                        .ifAccepted(plan -> responder.tell("plan.left"))));
        routes.button(KIND, PlanBoard.IN, (id, responder) -> actions.press(id, responder, Plan::join));
        routes.button(KIND, PlanBoard.OUT, (id, responder) -> actions.press(id, responder, Plan::leave));
        routes.button(
                KIND,
                PlanBoard.CANCEL,
                Handler.once((id, responder) -> actions.find(id)
                        .then(plan -> actions.ask(
                                        plan, responder, (state, by) -> state.cancel(by, responder.isModerator()))
                                .map(allowed -> responder.frame(plan)))
                        .ifAccepted(frame ->
                                responder.confirm(frame.say("plan.cancel-question"), frame.id(CONFIRM_CANCEL, 0)))));
        routes.button(
                KIND,
                CONFIRM_CANCEL,
                Handler.once((id, responder) -> actions.play(
                                id, responder, (plan, by) -> plan.cancel(by, responder.isModerator()))
                        .ifAccepted(plan -> responder.conclude("plan.board.cancelled"))));
    }

    public Planner<Night.Terms> ofNights() {
        return (command, host, terms, start) -> planOrStart(command, host, Optional.empty(), terms, start);
    }

    public Planner<Tournament.Terms> ofTournaments() {
        return (command, host, terms, start) ->
                planOrStart(command, host, Optional.of(terms), Night.Terms.USUAL, start);
    }

    /**
     * Plans the event if the command says when, and otherwise runs {@code start}. The event is a night if {@code
     * tournament} is empty.
     */
    private Decision<?> planOrStart(
            SlashCommandInteractionEvent event,
            Responder host,
            Optional<Tournament.Terms> tournament,
            Night.Terms night,
            Function<Responder, Decision<?>> start) {
        String when = event.getOption("when", OptionMapping::getAsString);
        if (when == null
                && Stream.of("role", "repeat", "description").anyMatch(option -> event.getOption(option) != null)) {
            return Decision.refuse("plan.needs-when");
        }
        return PlanChanges.checkWords(
                titles,
                EventOptions.nameIn(event),
                descriptionIn(event),
                host,
                named -> when == null
                        ? start.apply(named)
                        : new TimeChoice(clock)
                                .atTime(
                                        when,
                                        named.settings().zone(),
                                        named,
                                        (at, planner) -> plan(event, at, tournament, night, planner)));
    }

    private static String descriptionIn(SlashCommandInteractionEvent event) {
        return Plain.line(event.getOption("description", "", OptionMapping::getAsString))
                .strip();
    }

    private Decision<?> plan(
            SlashCommandInteractionEvent event,
            ZonedDateTime at,
            Optional<Tournament.Terms> tournament,
            Night.Terms night,
            Responder host) {
        Role role = event.getOption("role", OptionMapping::getAsRole);
        boolean isThread = event.getChannelType().isThread();
        long pinged = role != null && !isThread && Access.memberMayPing(host, role) ? role.getIdLong() : 0;
        PlanEvent.Planned planned = new PlanEvent.Planned(
                new Plan.Terms(
                        EventOptions.nameIn(event),
                        tournament.orElse(null),
                        pinged,
                        event.getOption("repeat") != null,
                        at.getZone().getId(),
                        at.toLocalTime().toString(),
                        night.equals(Night.Terms.USUAL) ? null : night,
                        descriptionIn(event)),
                at.toInstant().toEpochMilli(),
                Plan.deservesAReminder(at.toInstant(), clock.instant()));
        return actions.start(host, (transaction, place) -> open(transaction, place, planned, host))
                .ifAccepted(plan -> {
                    if (role != null && pinged == 0) {
                        host.tell(isThread ? "plan.role-in-thread" : "plan.role-not-yours");
                    } else if (role != null && !BotPermissions.mayPing(event.getGuildChannel(), role, host)) {
                        host.tell("plan.role-not-mine");
                    }
                });
    }

    private Decision<StoredGame<Plan>> open(
            Transaction transaction, Place place, PlanEvent.Planned planned, Responder host) {
        List<StoredGame<Plan>> others = transaction.running(rules, place.channel());
        if (others.size() >= MOST_IN_A_CHANNEL) {
            return Decision.refuse("plan.too-many", others);
        }
        NewGame<Plan> plan = new NewGame<>(rules, List.of(host.member()), List.of(planned));
        return transaction
                .againstAnother(host.asOpener(), planned.terms().event(), place)
                .<Decision<StoredGame<Plan>>>map(Decision.Refused::new)
                .orElseGet(() -> transaction.open(
                        host.asOpener(), plan, host.interaction().getIdLong(), place.beside(Occasion.PLAN, 0)));
    }
}
