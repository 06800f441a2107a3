package parlour.discord;

import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.table.Table;
import parlour.text.Language;

/** The one ping that a slow player gets. It is a message of its own, since edits never notify. */
final class Reminder {
    private Reminder() {}

    /** The turn that a reminder should be showing for, or 0 if none should. */
    static int turnDue(Table<?> table) {
        return table.countdown().reminded() && !table.state().isOver()
                ? table.state().waiting().turn()
                : 0;
    }

    static MessageCreateData of(Table<?> table, String boardLink, Language language) {
        long member = table.member(table.state().waiting().on().orElseThrow());
        String deadline = Markup.countdown(table.countdown().deadline());
        return Messages.ping(
                member, language.say(table.rules().kind() + ".reminder", Markup.member(member), deadline, boardLink));
    }
}
