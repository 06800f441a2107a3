package parlour.mastermind.chat;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Frame;
import parlour.mastermind.rules.Code;
import parlour.mastermind.rules.Colour;
import parlour.mastermind.rules.Help;
import parlour.mastermind.rules.Mode;
import parlour.mastermind.rules.Phase;
import parlour.mastermind.rules.Shape;
import parlour.mastermind.rules.Sheet;

/** A member's private board: the clues, the code that they are putting together, and a key for each colour. */
final class Pad {
    /** The id of the text that shows the draft, by which it is read back. */
    private static final int DRAFT = 900;

    private Pad() {}

    static MessageCreateData draw(Sheet sheet, List<Colour> draft, Frame frame) {
        Shape shape = sheet.shape();
        boolean secret = sheet.phase() == Phase.AWAITING_CODE;
        String title = sheet.setup().mode() == Mode.DAILY ? "mastermind.pad.daily-title" : "mastermind.pad.guess-title";
        Card card = new Card()
                .section(frame.say(secret ? "mastermind.pad.code-title" : title))
                .text(Rows.plain(sheet, frame.language()));
        if (sheet.phase().isOver()) {
            boolean broken = sheet.phase() == Phase.BROKEN;
            return card.section(frame.say(
                            broken ? "mastermind.pad.broken" : "mastermind.pad.over",
                            sheet.rows().size()))
                    .message(broken ? Accent.WON : Accent.CLOSED);
        }
        boolean full = draft.size() == shape.pegs();
        return card.section(secret ? "" : frame.say("mastermind.pad.left", sheet.guessesLeft()))
                .add(TextDisplay.of(
                                "### " + (Rows.pegs(draft) + " ▫\uFE0F".repeat(shape.pegs() - draft.size())).strip())
                        .withUniqueId(DRAFT))
                .buttons(shape.palette().stream()
                        .map(colour -> Button.secondary(frame.id(Action.KEY, colour.number()), colour.name())
                                .withEmoji(Emoji.fromUnicode(colour.emoji()))
                                .withDisabled(full || (!shape.repeats() && draft.contains(colour))))
                        .toList())
                .buttons(controls(sheet, draft.isEmpty(), full, frame))
                .message(secret ? Accent.WAITING : Accent.RUNNING);
    }

    /** The draft that a pad shows. */
    static List<Colour> draftOn(Message pad) {
        return pad.getComponentTree().findAll(TextDisplay.class, text -> text.getUniqueId() == DRAFT).stream()
                .flatMap(text -> new Code(text.getContent().replaceAll("[^A-J]", "")).pegs().stream())
                .toList();
    }

    private static List<Button> controls(Sheet sheet, boolean empty, boolean full, Frame frame) {
        List<Button> buttons = new ArrayList<>(List.of(
                frame.button(ButtonStyle.SECONDARY, Action.UNDO).withDisabled(empty),
                frame.button(ButtonStyle.SUCCESS, Action.SEND).withDisabled(!full)));
        if (sheet.setup().mode().isRace()) {
            buttons.add(frame.button(ButtonStyle.SECONDARY, Action.GUESS).withLabel(frame.say("mastermind.pad.type")));
            if (sheet.setup().hints()) {
                buttons.add(frame.button(ButtonStyle.SECONDARY, Action.HINT, Help.COUNT));
            }
        }
        return buttons;
    }
}
