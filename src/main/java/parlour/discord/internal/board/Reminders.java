package parlour.discord.internal.board;

import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Markup;
import parlour.game.Wait;
import parlour.table.Shown;
import parlour.table.Table;
import parlour.text.Language;

/** The ping that a player on turn gets. It is a message of its own, since edits never notify. */
final class Reminders {
    private Reminders() {}

    static boolean isDue(Table<?> table, Shown shown) {
        return turnDue(table) > shown.reminderTurn();
    }

    /** Whether the channel still shows a reminder for a turn that is over. */
    static boolean isObsolete(Table<?> table, Shown shown) {
        return shown.reminder() != 0 && shown.reminderTurn() != turnDue(table);
    }

    /** The turn that a reminder should be showing for, or 0 if none should. A slow turn counts as two. */
    static int turnDue(Table<?> table) {
        if (!table.countdown().reminded() || table.state().isOver()) {
            return 0;
        }
        Wait wait = table.state().waiting();
        return wait.isSlowTurn() ? 2 * wait.turn() + (table.countdown().isLastReminder() ? 1 : 0) : wait.turn();
    }

    static MessageCreateData draw(Table<?> table, String boardLink, Language language) {
        long member = table.member(table.state().waiting().on().orElseThrow());
        String deadline = Markup.countdown(table.countdown().deadline());
        return new MessageCreateBuilder()
                .setContent(
                        language.say(table.rules().kind() + ".reminder", Markup.member(member), deadline, boardLink))
                .setAllowedMentions(List.of())
                .mentionUsers(member)
                .build();
    }
}
