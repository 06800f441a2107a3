package parlour.games.mastermind.chat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import parlour.discord.message.Markup;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.discord.ui.LobbyCard;
import parlour.games.mastermind.rules.Phase;
import parlour.games.mastermind.rules.Race;
import parlour.games.mastermind.rules.Sheet;
import parlour.rules.Result;

/** Draws a race for the channel: its lobby, then progress without letters, and at the end every board. */
final class RaceBoard {
    /** After this many rows, the other racers' guesses are left to the review, to fit one message. */
    private static final int MOST_ROWS = 16;

    private static final int LEADERS_NAMED = 10;

    private RaceBoard() {}

    static Container draw(Race race, Frame frame) {
        if (race.isOver()) {
            return finished(race, frame);
        }
        Card card = new Card()
                .section(
                        frame.heading(),
                        frame.say("mastermind.race.title"),
                        Rows.shape(race.setup().shape(), frame.language()));
        if (race.hasBegun()) {
            return running(card, race.standings(), frame);
        }
        card.text(frame.say(
                        "mastermind.race.terms",
                        race.setup().guesses(),
                        Markup.duration(Duration.ofMinutes(race.setup().minutes()), frame.language())))
                .text(race.setup().hints() ? "" : frame.say("mastermind.hints-off"));
        return LobbyCard.addTo(card, race.roster(), 1, frame, frame::name)
                .buttons(frame.howToPlay(), frame.commonButton(LobbyCard.OPTIONS), frame.commonButton(LobbyCard.REMOVE))
                .in(Accent.WAITING);
    }

    private static Container running(Card card, List<Race.Standing> standings, Frame frame) {
        long going = standings.stream().filter(racer -> !racer.phase().isOver()).count();
        List<Button> extras =
                new ArrayList<>(List.of(frame.howToPlay(), frame.button(ButtonStyle.SECONDARY, Action.GIVE_UP)));
        extras.addAll(frame.finishNow());
        return card.section(standings.stream().limit(LEADERS_NAMED).map(standing -> progress(standing, frame)))
                .section(
                        frame.say("mastermind.race.going", going, standings.size()),
                        frame.say(
                                frame.isArranged() ? "mastermind.race.running" : "mastermind.race.open",
                                frame.countdown()))
                .buttons(frame.button(ButtonStyle.PRIMARY, Action.PLAY))
                .buttons(extras)
                .in(Accent.RUNNING);
    }

    private static Container finished(Race race, Frame frame) {
        List<Race.Standing> standings = race.standings();
        List<Result> results = race.results();
        List<String> winners = results.stream()
                .filter(Result::won)
                .limit(LEADERS_NAMED)
                .map(it -> frame.name(it.seat()))
                .toList();
        Card card = new Card()
                .section(
                        winners.isEmpty()
                                ? frame.say(noWinner(race))
                                : frame.say("mastermind.race.wins", String.join(", ", winners), winners.size()),
                        race.revealed()
                                .map(code -> frame.say("mastermind.board.reveal", Rows.pegs(code)))
                                .orElse(""))
                .section(frame.say("mastermind.race.title"));
        int rows = 0;
        boolean cut = false;
        for (int at = 0; at < Math.min(standings.size(), LEADERS_NAMED); at++) {
            Sheet sheet = race.sheetOf(standings.get(at).seat()).orElseThrow();
            String line = sheet.phase().isOver()
                    ? progress(standings.get(at), frame)
                    : frame.say(
                            "mastermind.race.unfinished",
                            frame.name(standings.get(at).seat()));
            rows += sheet.rows().size();
            cut = at > 0 && rows > MOST_ROWS;
            card.text(((results.isEmpty() || !race.wasCracked()
                                    ? line
                                    : frame.say(
                                                    "mastermind.race.placing",
                                                    results.get(at).place(),
                                                    line)
                                            + frame.paid(standings.get(at).seat()))
                            + "\n" + (cut ? "" : Rows.lines(sheet, frame.language())))
                    .strip());
        }
        return card.text(Markup.andMore(standings.size() - LEADERS_NAMED, frame.language()))
                .text(cut ? frame.say("mastermind.race.see-review") : "")
                .text(frame.unranked())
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
}
