package parlour.discord;

import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import parlour.game.Roster;
import parlour.game.Seat;

/** The part of a board that every lobby has: who is seated, what to do next, and the three buttons. */
public final class LobbyCard {
    public static final String JOIN = "join";
    public static final String LEAVE = "leave";
    public static final String START = "start";
    public static final String OPTIONS = "options";

    private LobbyCard() {}

    public static Card addTo(Card card, Roster roster, int fewest, Frame frame, Function<Seat, String> name) {
        return card.section(roster.players().stream()
                        .map(seat -> frame.say(
                                seat.equals(roster.host()) ? "lobby.board.host" : "lobby.board.seat",
                                roster.players().indexOf(seat) + 1,
                                name.apply(seat))))
                .section(
                        roster.size() < fewest
                                ? frame.say("lobby.board.needs-players", fewest)
                                : frame.say("lobby.board.ready", frame.mention(roster.host())),
                        frame.say("lobby.board.expires", frame.countdown()))
                .buttons(
                        frame.button(ButtonStyle.PRIMARY, JOIN),
                        frame.button(ButtonStyle.SECONDARY, LEAVE),
                        frame.button(ButtonStyle.SUCCESS, START));
    }
}
