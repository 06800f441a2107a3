package parlour.games.mastermind.chat;

import static parlour.games.mastermind.rules.MastermindRules.KIND;

import java.time.Clock;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.engine.StoredGame;
import parlour.games.mastermind.rules.Mastermind;
import parlour.games.mastermind.rules.Race;
import parlour.rules.Decision;
import parlour.rules.Move;
import parlour.text.Language;

/** Takes guesses, however they are entered. The channel's are answered in public, and a racer's in private. */
record Guessing(GameActions<Mastermind> actions, Pad pad, Clock clock) implements Feature {

    @Override
    public void addTo(Routes routes) {
        actions.routeMove(routes, "mastermind guess", Mastermind::mayGuess, Guessing::nameOf, event -> {
            String typed = event.getOption(CodeForm.FIELD, "", OptionMapping::getAsString);
            return (game, responder) -> guess(game, typed, responder);
        });
        routes.button(
                KIND,
                Action.GUESS,
                (id, responder) -> actions.openForm(
                        id,
                        responder,
                        Mastermind::mayGuess,
                        (sheet, frame) -> CodeForm.of(Action.GUESS, sheet, frame)));
        routes.form(
                KIND,
                Action.GUESS,
                (form, responder) ->
                        actions.find(form.id()).then(game -> guess(game, form.text(CodeForm.FIELD), responder)));
    }

    private static String nameOf(Mastermind game, Language language) {
        return language.say(
                switch (game.setup().mode()) {
                    case DAILY -> "daily.label.code";
                    case PRACTICE -> "practice.label";
                    case CHANNEL, QUICK, STUMP, RACE -> "game.button.this-channel";
                });
    }

    Decision<StoredGame<Mastermind>> guess(StoredGame<Mastermind> game, String typed, Responder responder) {
        Move<Mastermind> move = (state, by) -> state.guess(by, typed, clock.instant());
        if (game.state() instanceof Race) {
            return actions.play(game, responder.member(), move)
                    .ifAccepted(stored -> responder.inPlace(pad.draw(stored, responder)));
        }
        return actions.playAloud(game, responder, move, stored -> {
            if (responder.cameFromPrivate()) {
                responder.replaceSource(pad.draw(stored, responder));
            }
        });
    }
}
