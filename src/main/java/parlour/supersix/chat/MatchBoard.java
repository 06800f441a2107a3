package parlour.supersix.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.separator.Separator;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import parlour.discord.Accent;
import parlour.discord.Frame;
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
    static final String JOIN = "join";
    static final String LEAVE = "leave";
    static final String START = "start";
    static final String ROLL = "roll";
    static final String REMATCH = "rematch";

    private final Frame frame;
    private final List<ContainerChildComponent> parts = new ArrayList<>();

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
        section(title(), frame.say("supersix.board.terms", terms.sticks(), terms.turnSeconds()), starter);
        section(lobby.players().stream()
                .map(seat -> frame.say(
                        seat.equals(lobby.host()) ? "supersix.board.host" : "supersix.board.seat",
                        lobby.players().indexOf(seat) + 1,
                        frame.mention(seat)))
                .toArray(String[]::new));
        section(frame.say(
                lobby.players().size() < Position.FEWEST_PLAYERS
                        ? "supersix.board.needs-players"
                        : "supersix.board.ready",
                frame.mention(lobby.host()),
                frame.countdown()));
        parts.add(ActionRow.of(
                frame.button(ButtonStyle.PRIMARY, JOIN),
                frame.button(ButtonStyle.SECONDARY, LEAVE),
                frame.button(ButtonStyle.SUCCESS, START)));
        return Accent.WAITING.around(parts);
    }

    private Container play(Play play) {
        section(title(), Lid.draw(play.position(), frame.language()));
        section(hands(play));
        section(rolls(play));
        String mover = frame.mention(play.mover().seat());
        section(
                play.waiting().on().isPresent()
                        ? frame.say("supersix.board.to-roll", mover, frame.countdown())
                        : frame.say("supersix.board.bot-rolls", mover));
        parts.add(ActionRow.of(
                frame.button(ButtonStyle.PRIMARY, ROLL, play.turn()), frame.button(ButtonStyle.SECONDARY, LEAVE)));
        return Accent.RUNNING.around(parts);
    }

    private Container finish(Finish finish) {
        if (!(finish.last() instanceof Play play)) {
            boolean expired = finish.ending() == Finish.Ending.ABANDONED;
            section(title(), frame.say(expired ? "supersix.board.lobby-expired" : "supersix.board.lobby-closed"));
            return Accent.CLOSED.around(parts);
        }
        List<Result> results = finish.results();
        section(title(), Lid.draw(play.position(), frame.language()));
        section(rolls(play));
        section(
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
        parts.add(TextDisplay.of(String.join(
                "\n",
                results.isEmpty()
                        ? hands(play)
                        : results.stream().map(this::placing).toArray(String[]::new))));
        parts.add(ActionRow.of(frame.button(ButtonStyle.SECONDARY, REMATCH)));
        return (results.isEmpty() ? Accent.CLOSED : Accent.WON).around(parts);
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

    /** Adds the lines, if there are any, ruled off from what is above. */
    private void section(String... lines) {
        if (lines.length == 0) {
            return;
        }
        if (!parts.isEmpty()) {
            parts.add(Separator.createDivider(Separator.Spacing.SMALL));
        }
        parts.add(TextDisplay.of(String.join("\n", lines)));
    }
}
