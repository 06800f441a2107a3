package parlour.night.internal.chat;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Chat;
import parlour.discord.Desk;
import parlour.discord.Frame;
import parlour.discord.Herald;
import parlour.discord.Markup;
import parlour.discord.Messages;
import parlour.night.internal.rules.Plan;
import parlour.night.internal.rules.PlanEvent;
import parlour.night.internal.rules.PlanRules;
import parlour.night.internal.rules.Tournament;
import parlour.night.internal.rules.TournamentEvent;
import parlour.night.internal.rules.TournamentRules;
import parlour.night.rules.NightRules;
import parlour.table.Outcome;
import parlour.table.Table;
import parlour.table.internal.NewGame;
import parlour.table.internal.Occasion;
import parlour.table.internal.Transaction;
import parlour.table.internal.Watcher;

/** Opens a planned night in the transaction in which its time comes, and then pings those who are in, once. */
record PlanOpener(PlanRules rules, Chat chat, Clock clock) implements Watcher {
    /** As many as Discord lets one message ping by id. */
    private static final int PINGS_IN_A_MESSAGE = 100;

    @Override
    public boolean follow(Transaction transaction, Table<?> game) {
        if (!(game.state() instanceof Plan plan)) {
            return false;
        }
        if (plan.stage() == Plan.Stage.PINGING) {
            transaction.afterCommit(() -> chat.herald().offer(() -> ping(game.id())));
        } else if (plan.stage() == Plan.Stage.NOTICE) {
            transaction.moveDown(transaction.append(own(transaction, game), new PlanEvent.Announced()));
            return true;
        } else if (plan.stage() == Plan.Stage.DUE) {
            open(transaction, own(transaction, game));
            return true;
        }
        return false;
    }

    private Table<Plan> own(Transaction transaction, Table<?> game) {
        return transaction.running(rules, game.place().channel()).stream()
                .filter(plan -> plan.id() == game.id())
                .findFirst()
                .orElseThrow();
    }

    /** If a night is running in the channel already, the ping leads to that. A tournament waits for the other's end. */
    private static void open(Transaction transaction, Table<Plan> table) {
        Plan plan = table.state();
        if (plan.isTooLate(transaction.now())) {
            transaction.moveDown(transaction.append(table, plan.pass(true, transaction.now())));
            return;
        }
        Tournament.Terms terms = plan.terms().tournament();
        List<Long> members = (plan.roster().size() == 0
                        ? List.of(plan.host())
                        : plan.roster().players())
                .stream()
                        .sorted(Comparator.comparing(seat -> !seat.equals(plan.host())))
                        .map(table::member)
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
        Outcome<?> opened =
                transaction.open(evening, transaction.newId(), table.place().beside(Occasion.OPEN, 0));
        if (terms != null && opened.refusal().isPresent()) {
            transaction.append(table, new PlanEvent.PutOff());
        } else {
            transaction.moveDown(opened.table());
            transaction.append(table, new PlanEvent.Opened());
        }
    }

    /** If this fails or is cut short, the plan's timer has it tried again, and the channel's history is searched. */
    private void ping(long id) {
        chat.tables()
                .find(rules, id)
                .filter(table -> table.state().stage() == Plan.Stage.PINGING)
                .ifPresent(table -> {
                    Plan plan = table.state();
                    List<Long> members =
                            plan.roster().players().stream().map(table::member).toList();
                    Optional<Instant> earlierTry = Optional.of(plan.at()).filter(at -> plan.tries() > 0);
                    int toPing = plan.isTooLate(clock.instant()) ? 0 : Math.max(1, members.size());
                    for (int from = 0; from < toPing; from += PINGS_IN_A_MESSAGE) {
                        Herald.Notice notice = notice(
                                table,
                                members.subList(from, Math.min(members.size(), from + PINGS_IN_A_MESSAGE)),
                                from);
                        if (chat.herald().postOnce(notice, earlierTry, () -> {}) == Herald.Delivery.FAILED) {
                            return;
                        }
                    }
                    chat.tables().together(transaction -> {
                        Table<Plan> passed = transaction.change(
                                table,
                                state -> Optional.of(state.pass(false, clock.instant()))
                                        .filter(fact -> state.stage() == Plan.Stage.PINGING));
                        transaction.show(passed);
                        return passed;
                    });
                });
    }

    /** The role is pinged by the first message alone. */
    private Herald.Notice notice(Table<Plan> table, List<Long> members, int from) {
        Plan.Terms terms = table.state().terms();
        Frame frame = new Frame(table, chat.languages().ofServer(table.place().guild()));
        long key = (table.id() + table.state().at().toEpochMilli() + from) & Long.MAX_VALUE;
        String button = Desk.idToFind(terms.tournament() == null ? NightRules.KIND : TournamentRules.KIND, key);
        long role = from == 0 ? terms.role() : 0;
        String crowd = Markup.role(table.place().guild(), role) + " ";
        MessageCreateBuilder message = Messages.pinging(
                        table.place().guild(),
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
        return new Herald.Notice(
                table.place().channel(), message.build(), "p" + Long.toString(key, Character.MAX_RADIX), button);
    }
}
