package parlour.mastermind.chat;

import static parlour.mastermind.rules.MastermindRules.KIND;

import java.time.Clock;
import parlour.discord.ComponentId;
import parlour.discord.Desk;
import parlour.discord.Feature;
import parlour.discord.LobbyCard;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Chance;
import parlour.game.Decision;
import parlour.mastermind.rules.Mastermind;
import parlour.mastermind.rules.Race;

/** The buttons on a race's public board that change who is racing. */
record Racing(Desk<Mastermind> desk, Clock clock, Chance chance) implements Feature {

    @Override
    public void addTo(Routes routes) {
        routes.button(
                KIND,
                LobbyCard.JOIN,
                (id, responder) -> desk.press(id, responder, (game, by) -> ((Race) game).join(by)));
        routes.button(KIND, LobbyCard.LEAVE, this::leave);
        routes.button(KIND, Action.GIVE_UP, this::leave);
        routes.button(KIND, LobbyCard.START, (id, responder) -> {
            boolean moderator = responder.isModerator();
            return desk.press(id, responder, (game, by) -> ((Race) game).start(by, moderator, chance, clock.instant()));
        });
    }

    private Decision<?> leave(ComponentId id, Responder responder) {
        return desk.press(id, responder, (game, by) -> ((Race) game).leave(by));
    }
}
