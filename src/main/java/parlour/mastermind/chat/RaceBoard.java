package parlour.mastermind.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Frame;
import parlour.discord.LobbyCard;
import parlour.game.Result;
import parlour.mastermind.rules.Phase;
import parlour.mastermind.rules.Race;
import parlour.mastermind.rules.Sheet;

/** Draws a race for the channel: its lobby, then progress without letters, and at the end every board. */
final class RaceBoard {
    /** With more guesses than this, the boards are revealed as letters only, to fit one message. */
    private static final int MOST_FULL_ROWS = 16;

    private RaceBoard() {}

    static Container draw(Race race, Frame frame) {
        Card card = new Card()
                .section(
                        frame.say("mastermind.race.title"),
                        Rows.shape(race.setup().shape(), frame.language()));
        if (race.isOver()) {
            return finished(card, race, frame);
        }
        if (race.hasBegun()) {
            return running(card, race.standings(), frame);
        }
        card.text(frame.say("mastermind.race.terms", race.setup().guesses()));
        return LobbyCard.addTo(card, race.roster(), 1, frame, frame::name).in(Accent.WAITING);
    }

    private static Container running(Card card, List<Race.Standing> standings, Frame frame) {
        return card.section(standings.stream().map(standing -> progress(standing, frame)))
                .section(frame.say("mastermind.race.running", frame.countdown()))
                .buttons(
                        frame.button(ButtonStyle.PRIMARY, Action.PLAY),
                        frame.button(ButtonStyle.SECONDARY, Action.GIVE_UP))
                .in(Accent.RUNNING);
    }

    private static Container finished(Card card, Race race, Frame frame) {
        List<Race.Standing> standings = race.standings();
        List<Result> results = race.results();
        boolean inFull = standings.stream().mapToInt(Race.Standing::guesses).sum() <= MOST_FULL_ROWS;
        for (int at = 0; at < standings.size(); at++) {
            Sheet sheet = race.sheetOf(standings.get(at).seat()).orElseThrow();
            String line = progress(standings.get(at), frame);
            card.section(
                    results.isEmpty()
                            ? line
                            : frame.say(
                                    "mastermind.race.placing", results.get(at).place(), line),
                    inFull ? Rows.plain(sheet, frame.language()) : letters(sheet));
        }
        String winners = results.stream()
                .filter(it -> it.place() == 1)
                .map(it -> frame.name(it.seat()))
                .collect(joining(", "));
        return card.section(
                        inFull ? "" : frame.say("mastermind.race.legend"),
                        winners.isEmpty() ? frame.say(noWinner(race)) : frame.say("mastermind.race.wins", winners),
                        race.revealed()
                                .map(code -> frame.say("mastermind.board.reveal", Rows.pegs(code)))
                                .orElse(""))
                .buttons(RoundBoard.afterwards(frame))
                .in(winners.isEmpty() ? Accent.CLOSED : Accent.WON);
    }

    private static String noWinner(Race race) {
        boolean ended = race.stopped().equals(Optional.of(Phase.ENDED));
        if (race.hasBegun()) {
            return ended ? "mastermind.board.ended" : "mastermind.race.no-winner";
        }
        return ended ? "lobby.board.closed" : "lobby.board.expired";
    }

    private static String progress(Race.Standing racer, Frame frame) {
        String key = switch (racer.phase()) {
            case BROKEN -> "mastermind.race.broke";
            case UNBROKEN -> "mastermind.race.ran-out";
            case ENDED, EXPIRED -> "mastermind.race.gave-up";
            case AWAITING_CODE, GUESSING ->
                racer.guesses() == 0 ? "mastermind.race.no-guess" : "mastermind.race.guessing";
        };
        String time = "%d:%02d".formatted(racer.time().toMinutes(), racer.time().toSecondsPart());
        String line = frame.say(key, frame.name(racer.seat()), racer.guesses(), racer.mostExact(), time);
        return racer.hints() == 0 ? line : frame.say("mastermind.race.helped", line, racer.hints());
    }

    private static String letters(Sheet sheet) {
        return sheet.clues().stream()
                .map(clue -> "`%s %d/%d`"
                        .formatted(
                                clue.guess().letters(),
                                clue.marks().exact(),
                                clue.marks().misplaced()))
                .collect(joining(" "));
    }
}
