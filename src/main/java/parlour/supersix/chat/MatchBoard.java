package parlour.supersix.chat;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Frame;
import parlour.discord.LobbyCard;
import parlour.game.Result;
import parlour.supersix.rules.Event;
import parlour.supersix.rules.Finish;
import parlour.supersix.rules.Lobby;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Play;
import parlour.supersix.rules.Player;
import parlour.supersix.rules.Position;
import parlour.supersix.rules.Roll;
import parlour.supersix.rules.Terms;

/** Draws a match: its lobby, its play or its end. */
final class MatchBoard {
    static final String ROLL = "roll";
    static final String REMATCH = "rematch";

    private final Frame frame;
    private final Card card = new Card();

    private MatchBoard(Frame frame) {
        this.frame = frame;
    }

    static Container draw(Match match, Frame frame) {
        MatchBoard board = new MatchBoard(frame);
        if (match instanceof Lobby lobby) {
            return board.lobby(lobby);
        }
        return match instanceof Play play ? board.play(play) : board.finish((Finish) match);
    }

    private Container lobby(Lobby lobby) {
        Terms terms = lobby.terms();
        String starter = lobby.starter()
                .map(seat -> frame.say("supersix.board.starter", frame.mention(seat)))
                .orElseGet(() -> frame.say("supersix.board.random-starter"));
        card.section(title(), frame.say("supersix.board.terms", terms.sticks(), terms.turnSeconds()), starter);
        return LobbyCard.addTo(card, lobby.roster(), Position.FEWEST_PLAYERS, frame, frame::mention)
                .in(Accent.WAITING);
    }

    private Container play(Play play) {
        card.section(title(), Lid.draw(play.position(), frame.language()));
        card.section(hands(play));
        card.section(rolls(play));
        String mover = frame.mention(play.mover().seat());
        card.section(
                play.waiting().on().isPresent()
                        ? frame.say("supersix.board.to-roll", mover, frame.countdown())
                        : frame.say("supersix.board.bot-rolls", mover));
        card.buttons(
                frame.button(ButtonStyle.PRIMARY, ROLL, play.turn()),
                frame.button(ButtonStyle.SECONDARY, LobbyCard.LEAVE));
        return card.in(Accent.RUNNING);
    }

    private Container finish(Finish finish) {
        if (!(finish.last() instanceof Play play)) {
            boolean expired = finish.ending() == Finish.Ending.ABANDONED;
            card.section(title(), frame.say(expired ? "lobby.board.expired" : "lobby.board.closed"));
            return card.in(Accent.CLOSED);
        }
        List<Result> results = finish.results();
        card.section(title(), Lid.draw(play.position(), frame.language()));
        card.section(rolls(play));
        card.section(
                switch (finish.ending()) {
                    case EMPTY_HAND ->
                        frame.say(
                                "supersix.board.wins",
                                frame.mention(results.get(0).seat()));
                    case LAST_ONE_LEFT ->
                        frame.say(
                                "supersix.board.last-one",
                                frame.mention(results.get(0).seat()));
                    case ENDED -> frame.say("supersix.board.ended");
                    case ABANDONED -> frame.say("supersix.board.abandoned");
                });
        card.text(String.join(
                "\n",
                results.isEmpty()
                        ? hands(play)
                        : results.stream().map(this::placing).toArray(String[]::new)));
        card.buttons(frame.button(ButtonStyle.SECONDARY, REMATCH));
        return card.in(results.isEmpty() ? Accent.CLOSED : Accent.WON);
    }

    private String title() {
        return frame.say("supersix.board.title");
    }

    private String[] hands(Play play) {
        return IntStream.range(0, play.players().size())
                .mapToObj(at ->
                        hand(play.players().get(at), play.position().hands().get(at)))
                .toArray(String[]::new);
    }

    private String hand(Player player, int sticks) {
        String name = frame.mention(player.seat());
        if (player.hasLeft()) {
            return frame.say("supersix.board.hand-left", name);
        }
        return frame.say(
                player.isAway() ? "supersix.board.hand-away" : "supersix.board.hand", name, sticks, "▮".repeat(sticks));
    }

    private String[] rolls(Play play) {
        return play.recent().stream().map(rolled -> roll(play, rolled)).toArray(String[]::new);
    }

    private String roll(Play play, Event.Rolled rolled) {
        Roll roll = rolled.roll();
        String key = switch (roll.effect()) {
            case PLACE -> "supersix.board.placed";
            case TAKE -> "supersix.board.took";
            case DROP -> "supersix.board.dropped";
        };
        String line =
                frame.say(key, frame.mention(play.players().get(roll.player()).seat()), roll.die());
        return rolled.automatic() ? frame.say("supersix.board.automatic", line) : line;
    }

    private String placing(Result result) {
        return frame.say(
                result.role().equals(Finish.LEFT) ? "supersix.board.placing-left" : "supersix.board.placing",
                result.place(),
                frame.mention(result.seat()),
                result.score());
    }
}
