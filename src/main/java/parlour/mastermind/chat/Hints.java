package parlour.mastermind.chat;

import static parlour.mastermind.rules.MastermindRules.KIND;

import java.util.function.Consumer;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.ComponentId;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Frame;
import parlour.discord.Handler;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Seat;
import parlour.mastermind.rules.Help;
import parlour.mastermind.rules.Mastermind;
import parlour.mastermind.rules.Mode;
import parlour.mastermind.rules.Sheet;
import parlour.mastermind.solver.Adviser;
import parlour.table.Table;

/** Gives private hints in two stages, from the clues alone. Each is on record before it is shown. */
record Hints(Desk<Mastermind> desk) implements Feature {

    @Override
    public void addTo(Routes routes) {
        routes.hintButton(
                KIND,
                Action.HINT,
                Handler.once((id, responder) -> desk.find(id)
                        .then(game -> desk.ask(game, responder, Hints::costsRanking)
                                .then(costs -> askOrHint(costs, game, id, responder)))));
        Handler<ComponentId> inPlace = Handler.once((id, responder) -> hint(id, responder, responder::replaceSource));
        routes.hintButton(KIND, Action.CONFIRM_HINT, inPlace);
        routes.hintButton(KIND, Action.STRONG_GUESS, inPlace);
    }

    /** Only a member's first hint in a game does. */
    private static Decision<Boolean> costsRanking(Mastermind game, Seat by) {
        return game.mayGuess(by)
                .map(sheet -> game.setup().hints()
                        && game.setup().mode() != Mode.PRACTICE
                        && !sheet.helped().contains(by));
    }

    private Decision<Table<Mastermind>> askOrHint(
            boolean ask, Table<Mastermind> game, ComponentId id, Responder responder) {
        if (!ask) {
            return hint(id, responder, responder::privately);
        }
        Frame frame = responder.frame(game);
        responder.confirm(frame.say("game.hint-cost"), frame.id(Action.CONFIRM_HINT, Help.COUNT));
        return Decision.accept(game);
    }

    private Decision<Table<Mastermind>> hint(ComponentId id, Responder responder, Consumer<MessageCreateData> answer) {
        return desk.play(id, responder, (state, by) -> state.hint(by, (int) id.detail()))
                .ifAccepted(table -> {
                    Seat seat = table.seatFor(responder.member());
                    answer.accept(draw(table.state().sheetOf(seat).orElseThrow(), seat, responder.frame(table)));
                });
    }

    private static MessageCreateData draw(Sheet sheet, Seat seat, Frame frame) {
        int rows = sheet.rows().size();
        Card card = new Card().text(frame.say("mastermind.hint.count", sheet.codesLeft(rows)));
        if (!sheet.help().contains(new Help(seat, rows, Help.GUESS))) {
            return card.buttons(frame.button(ButtonStyle.SECONDARY, Action.STRONG_GUESS, Help.GUESS))
                    .message(Accent.WAITING);
        }
        Adviser.Advice advice = Adviser.best(sheet.shape(), sheet.clues());
        boolean possible = sheet.clues().stream().allMatch(clue -> clue.allows(advice.guess()));
        return card.text(frame.say(
                        advice.optimal() ? "mastermind.hint.optimal" : "mastermind.hint.strong",
                        Rows.pegs(advice.guess())))
                .text(possible ? "" : frame.say("mastermind.hint.probe"))
                .message(Accent.WAITING);
    }
}
