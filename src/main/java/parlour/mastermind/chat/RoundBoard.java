package parlour.mastermind.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.separator.Separator;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import parlour.discord.Accent;
import parlour.discord.Frame;
import parlour.game.Seat;
import parlour.mastermind.rules.Code;
import parlour.mastermind.rules.Phase;
import parlour.mastermind.rules.Round;
import parlour.mastermind.rules.Row;
import parlour.mastermind.rules.Sheet;

/** Draws a round. It is handed the public sheet, and the code only once that is revealed. */
final class RoundBoard {
    static final String SET_CODE = "set-code";
    static final String GUESS = "guess";
    static final String NEXT_ROUND = "next-round";

    private final Sheet sheet;
    private final Optional<Code> revealed;
    private final Frame frame;

    private RoundBoard(Sheet sheet, Optional<Code> revealed, Frame frame) {
        this.sheet = sheet;
        this.revealed = revealed;
        this.frame = frame;
    }

    static Container draw(Round round, Frame frame) {
        return new RoundBoard(round.sheet(), round.revealed(), frame).draw();
    }

    private Container draw() {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(heading()));
        if (!sheet.rows().isEmpty()) {
            parts.add(Separator.createDivider(Separator.Spacing.SMALL));
            parts.add(TextDisplay.of(Rows.each(sheet, this::row)));
        }
        parts.add(Separator.createDivider(Separator.Spacing.SMALL));
        parts.add(TextDisplay.of(status()
                + revealed.map(code -> "\n" + frame.say("mastermind.board.reveal", Rows.pegs(code)))
                        .orElse("")));
        parts.add(ActionRow.of(button()));
        return accent().around(parts);
    }

    private String heading() {
        String maker = sheet.maker()
                .map(seat -> frame.say("mastermind.board.maker", frame.mention(seat)))
                .orElseGet(() -> frame.say("mastermind.board.bot-maker"));
        return frame.say("mastermind.board.title") + "\n" + maker + "\n" + Rows.shape(sheet.shape(), frame.language());
    }

    private String row(int number, Row row) {
        boolean wins = sheet.phase() == Phase.BROKEN && number == sheet.rows().size();
        return frame.say(
                wins ? "mastermind.board.winning-row" : "mastermind.board.row",
                number,
                Rows.pegs(row.guess()),
                Rows.marks(row.marks(), frame.language()),
                frame.mention(row.by()));
    }

    private String status() {
        int guesses = sheet.rows().size();
        return switch (sheet.phase()) {
            case AWAITING_CODE -> frame.say("mastermind.board.awaiting", frame.mention(Seat.FIRST), frame.countdown());
            case GUESSING -> frame.say("mastermind.board.guessing", sheet.guessesLeft(), frame.countdown());
            case BROKEN ->
                frame.say(
                        "mastermind.board.broken",
                        frame.mention(sheet.lastRow().orElseThrow().by()),
                        guesses);
            case UNBROKEN ->
                sheet.maker()
                        .map(maker -> frame.say("mastermind.board.maker-wins", frame.mention(maker)))
                        .orElseGet(() -> frame.say("mastermind.board.unbroken"));
            case ENDED -> frame.say("mastermind.board.ended");
            case EXPIRED -> frame.say(revealed.isPresent() ? "mastermind.board.expired" : "mastermind.board.no-code");
        };
    }

    private Button button() {
        return switch (sheet.phase()) {
            case AWAITING_CODE -> frame.button(ButtonStyle.PRIMARY, SET_CODE);
            case GUESSING -> frame.button(ButtonStyle.PRIMARY, GUESS);
            case BROKEN, UNBROKEN, ENDED, EXPIRED -> frame.button(ButtonStyle.SECONDARY, NEXT_ROUND);
        };
    }

    private Accent accent() {
        return switch (sheet.phase()) {
            case AWAITING_CODE -> Accent.WAITING;
            case GUESSING -> Accent.RUNNING;
            case BROKEN -> Accent.WON;
            case UNBROKEN, ENDED, EXPIRED -> Accent.CLOSED;
        };
    }
}
