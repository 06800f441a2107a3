package parlour.mastermind.chat;

import static parlour.mastermind.rules.MastermindRules.KIND;

import java.time.Clock;
import java.util.List;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Frame;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Move;
import parlour.mastermind.rules.Mastermind;
import parlour.mastermind.rules.Race;
import parlour.mastermind.rules.Sheet;
import parlour.table.Table;

/** Takes guesses, however they are entered. The channel's are answered in public, and a racer's in private. */
final class Guessing implements Feature {
    private final Desk<Mastermind> desk;
    private final Clock clock;

    Guessing(Desk<Mastermind> desk, Clock clock) {
        this.desk = desk;
        this.clock = clock;
    }

    @Override
    public void addTo(Routes routes) {
        routes.slash(
                "mastermind guess",
                (event, responder) -> desk.running(responder)
                        .then(game -> guess(
                                game, event.getOption(CodeForm.FIELD, "", OptionMapping::getAsString), responder)));
        routes.button(
                KIND,
                Action.GUESS,
                (id, responder) -> desk.openForm(
                        id,
                        responder,
                        Mastermind::mayGuess,
                        (sheet, frame) -> CodeForm.of(Action.GUESS, sheet, frame)));
        routes.form(
                KIND,
                Action.GUESS,
                (form, responder) ->
                        desk.find(form.id()).then(game -> guess(game, form.text(CodeForm.FIELD), responder)));
    }

    Decision<Table<Mastermind>> guess(Table<Mastermind> game, String typed, Responder responder) {
        Move<Mastermind> move = (state, by) -> state.guess(by, typed, clock.instant());
        if (game.state() instanceof Race) {
            return desk.play(game, responder.member(), move)
                    .ifAccepted(table -> responder.inPlace(pad(table, responder)));
        }
        return desk.playAloud(game, responder, move, table -> {
            if (responder.cameFromPrivate()) {
                responder.replaceSource(pad(table, responder));
            }
        });
    }

    private static MessageCreateData pad(Table<Mastermind> table, Responder responder) {
        Sheet sheet = table.state().sheetOf(table.seatFor(responder.member())).orElseThrow();
        return Pad.draw(sheet, List.of(), new Frame(table, responder.language()));
    }
}
