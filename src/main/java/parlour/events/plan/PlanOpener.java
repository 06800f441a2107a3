package parlour.events.plan;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import parlour.discord.DiscordRuntime;
import parlour.discord.actions.GameActions;
import parlour.discord.message.Markup;
import parlour.discord.message.Messages;
import parlour.discord.outbox.Outbox;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.engine.NewGame;
import parlour.engine.Occasion;
import parlour.engine.Place;
import parlour.engine.Reaction;
import parlour.engine.StoredGame;
import parlour.engine.Transaction;
import parlour.events.night.NightRules;
import parlour.events.tournament.Tournament;
import parlour.events.tournament.TournamentEvent;
import parlour.events.tournament.TournamentRules;

/** Opens a planned night in the transaction in which its time comes, and then pings those who are in, once. */
record PlanOpener(PlanRules rules, DiscordRuntime runtime, Clock clock) implements Reaction {
    /** As many as Discord lets one message ping by id. */
    private static final int PINGS_IN_A_MESSAGE = 100;

    @Override
    public void afterFact(Transaction transaction, StoredGame<?> game) {
        if (!(game.state() instanceof Plan plan)) {
            return;
        }
        if (plan.stage() == Plan.Stage.PINGING) {
            transaction.afterCommit(() -> runtime.outbox().offer(() -> ping(game.id())));
        } else if (plan.stage() == Plan.Stage.NOTICE) {
            transaction.moveDown(transaction.append(own(transaction, game), new PlanEvent.Announced()));
        } else if (plan.stage() == Plan.Stage.DUE) {
            open(transaction, own(transaction, game));
        }
    }

    private StoredGame<Plan> own(Transaction transaction, StoredGame<?> game) {
        return transaction.running(rules, game.place().channel()).stream()
                .filter(plan -> plan.id() == game.id())
                .findFirst()
                .orElseThrow();
    }

    /** If a night is running in the channel already, the ping leads to that. A tournament waits for the other's end. */
    private static void open(Transaction transaction, StoredGame<Plan> game) {
        Plan plan = game.state();
        if (plan.isTooLate(transaction.now())) {
            transaction.moveDown(transaction.append(game, plan.pass(true, transaction.now())));
            return;
        }
        Tournament.Terms terms = plan.terms().tournament();
        List<Long> members = (plan.roster().size() == 0
                        ? List.of(plan.host())
                        : plan.roster().players())
                .stream()
                        .sorted(Comparator.comparing(seat -> !seat.equals(plan.host())))
                        .map(game::member)
                        .toList();
        NewGame<?> evening = terms == null
                ? new NewGame<>(
                        new NightRules(),
                        members.subList(0, 1),
                        NightRules.opening(plan.terms().name()))
                : new NewGame<>(
                        new TournamentRules(),
                        members,
                        List.of(new TournamentEvent.Opened(terms, members.size(), true)));
        Place place = game.place().beside(Occasion.OPEN, 0);
        if (transaction.arrange(evening, transaction.newId(), place).whyNot().isPresent() && terms != null) {
            transaction.append(game, new PlanEvent.PutOff());
        } else {
            transaction.running(evening.rules(), place.channel()).forEach(transaction::moveDown);
            transaction.append(game, new PlanEvent.Opened());
        }
    }

    /** If this fails or is cut short, the plan's timer has it tried again, and the channel's history is searched. */
    private void ping(long id) {
        runtime.games()
                .find(rules, id)
                .filter(game -> game.state().stage() == Plan.Stage.PINGING)
                .ifPresent(game -> {
                    Plan plan = game.state();
                    List<Long> members =
                            plan.roster().players().stream().map(game::member).toList();
                    Optional<Instant> earlierTry = Optional.of(plan.at()).filter(at -> plan.tries() > 0);
                    int toPing = plan.isTooLate(clock.instant()) ? 0 : Math.max(1, members.size());
                    for (int from = 0; from < toPing; from += PINGS_IN_A_MESSAGE) {
                        Outbox.Notice notice = notice(
                                game, members.subList(from, Math.min(members.size(), from + PINGS_IN_A_MESSAGE)), from);
                        if (runtime.outbox().postOnce(notice, earlierTry, () -> {}) == Outbox.Delivery.FAILED) {
                            return;
                        }
                    }
                    runtime.games().together(transaction -> {
                        StoredGame<Plan> passed = transaction.change(
                                game,
                                state -> Optional.of(state.pass(false, clock.instant()))
                                        .filter(fact -> state.stage() == Plan.Stage.PINGING));
                        transaction.show(passed);
                        return passed;
                    });
                });
    }

    /** The role is pinged by the first message alone. */
    private Outbox.Notice notice(StoredGame<Plan> game, List<Long> members, int from) {
        Plan.Terms terms = game.state().terms();
        Frame frame = new Frame(game, runtime.languages().ofServer(game.place().guild()));
        long key = (game.id() + game.state().at().toEpochMilli() + from) & Long.MAX_VALUE;
        String button = GameActions.idToFind(terms.tournament() == null ? NightRules.KIND : TournamentRules.KIND, key);
        long role = from == 0 ? terms.role() : 0;
        String crowd = Markup.role(game.place().guild(), role) + " ";
        MessageCreateBuilder message = Messages.pinging(
                        game.place().guild(),
                        role,
                        new Card()
                                .section(Plans.title(terms, frame), frame.say("plan.ping"))
                                .text(((role == 0 ? "" : crowd)
                                                + members.stream()
                                                        .map(Markup::member)
                                                        .collect(joining(" ")))
                                        .strip())
                                .buttons(Button.primary(button, frame.say("plan.button.find")))
                                .message(Accent.RUNNING))
                .mentionUsers(members.stream().map(String::valueOf).toList());
        return new Outbox.Notice(
                game.place().channel(), message.build(), "p" + Long.toString(key, Character.MAX_RADIX), button);
    }
}
