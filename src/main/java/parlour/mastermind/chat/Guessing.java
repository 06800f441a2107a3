package parlour.mastermind.chat;

import static parlour.mastermind.rules.MastermindRules.KIND;

import java.time.Clock;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Decision;
import parlour.game.Move;
import parlour.mastermind.rules.Mastermind;
import parlour.mastermind.rules.Race;
import parlour.table.Table;
import parlour.text.Language;

/** Takes guesses, however they are entered. The channel's are answered in public, and a racer's in private. */
record Guessing(Desk<Mastermind> desk, Pad pad, Clock clock) implements Feature {

    @Override
    public void addTo(Routes routes) {
        desk.routeMove(routes, "mastermind guess", Mastermind::mayGuess, Guessing::nameOf, event -> {
            String typed = event.getOption(CodeForm.FIELD, "", OptionMapping::getAsString);
            return (game, responder) -> guess(game, typed, responder);
        });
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

    private static String nameOf(Mastermind game, Language language) {
        return language.say(
                switch (game.setup().mode()) {
                    case DAILY -> "daily.label.code";
                    case PRACTICE -> "practice.label";
                    case CHANNEL, QUICK, STUMP, RACE -> "game.button.this-channel";
                });
    }

    Decision<Table<Mastermind>> guess(Table<Mastermind> game, String typed, Responder responder) {
        Move<Mastermind> move = (state, by) -> state.guess(by, typed, clock.instant());
        if (game.state() instanceof Race) {
            return desk.play(game, responder.member(), move)
                    .ifAccepted(table -> responder.inPlace(pad.draw(table, responder)));
        }
        return desk.playAloud(game, responder, move, table -> {
            if (responder.cameFromPrivate()) {
                responder.replaceSource(pad.draw(table, responder));
            }
        });
    }
}
