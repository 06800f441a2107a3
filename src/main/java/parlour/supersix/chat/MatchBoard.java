package parlour.supersix.chat;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import parlour.discord.Accent;
import parlour.discord.Card;
import parlour.discord.Definitions;
import parlour.discord.Frame;
import parlour.discord.LobbyCard;
import parlour.game.Result;
import parlour.game.Seat;
import parlour.game.Wait;
import parlour.supersix.rules.Finish;
import parlour.supersix.rules.Lobby;
import parlour.supersix.rules.Match;
import parlour.supersix.rules.Play;
import parlour.supersix.rules.Player;
import parlour.supersix.rules.Position;
import parlour.supersix.rules.Situation;
import parlour.supersix.rules.Step;
import parlour.supersix.rules.Terms;
import parlour.supersix.rules.Variant;

/** Draws a match: its lobby, its play or its end. Only a finished match can tell it the seed. */
final class MatchBoard {
    static final String ADD_COMPUTER = "add-computer";
    static final String ROLL = "roll";
    static final String REMATCH = "rematch";
    static final String REVIEW = "review";

    /** The action for each of a situation's choices. Under {@code risk} the first, and only one, is to stop. */
    static final List<String> CHOICES = List.of("first-choice", "second-choice", "third-choice");

    private final Frame frame;
    private final Lobby lobby;
    private final Cast cast;
    private final Card card = new Card();

    private MatchBoard(Lobby lobby, Frame frame) {
        this.frame = frame;
        this.lobby = lobby;
        this.cast = new Cast(lobby, frame);
    }

    static Container draw(Match match, Frame frame) {
        MatchBoard board = new MatchBoard(match.lobby(), frame);
        if (match instanceof Finish finish) {
            return board.finish(finish);
        }
        return match instanceof Play play ? board.play(play) : board.lobby();
    }

    private Container lobby() {
        Terms terms = lobby.terms();
        card.section(
                title(),
                frame.say("supersix.rules." + Definitions.valueOf(terms.variant())),
                frame.say("supersix.board.terms", terms.sticks(), terms.turnSeconds()),
                lobby.starter()
                        .map(seat -> frame.say("supersix.board.starter", cast.name(seat)))
                        .orElseGet(() -> frame.say("supersix.board.random-starter")),
                series(seat -> lobby.entrant(seat).wins()));
        return LobbyCard.addTo(card, lobby.roster(), Position.FEWEST_PLAYERS, frame, cast::name)
                .buttons(frame.button(ButtonStyle.SECONDARY, ADD_COMPUTER))
                .text(pledge())
                .in(Accent.WAITING);
    }

    private Container play(Play play) {
        return card.section(title(), Lid.draw(play.situation().position(), frame.language()))
                .section(hands(play))
                .section(steps(play))
                .section(prompt(play), risk(play.situation()), patience(play))
                .buttons(buttons(play))
                .text(pledge())
                .in(Accent.RUNNING);
    }

    private Container finish(Finish finish) {
        String seed = frame.say("supersix.board.seed", finish.revealedSeed());
        if (!(finish.last() instanceof Play play)) {
            boolean expired = finish.ending() == Finish.Ending.ABANDONED;
            return card.section(title(), frame.say(expired ? "lobby.board.expired" : "lobby.board.closed"), seed)
                    .in(Accent.CLOSED);
        }
        List<Result> results = finish.results();
        String verdict = switch (finish.ending()) {
            case EMPTY_HAND ->
                frame.say("supersix.board.wins", cast.name(results.get(0).seat()));
            case LAST_ONE_LEFT ->
                frame.say("supersix.board.last-one", cast.name(results.get(0).seat()));
            case ONLY_COMPUTERS -> frame.say("supersix.board.only-computers");
            case ENDED -> frame.say("supersix.board.ended");
            case ABANDONED -> frame.say("supersix.board.abandoned");
        };
        boolean inSeries = lobby.entrants().values().stream().anyMatch(entrant -> entrant.wins() > 0);
        return card.section(title(), Lid.draw(play.situation().position(), frame.language()))
                .section(steps(play))
                .section(Stream.concat(
                        Stream.of(verdict),
                        results.isEmpty() ? hands(play) : results.stream().map(this::placing)))
                .text(inSeries ? series(finish::wins) : "")
                .buttons(frame.button(ButtonStyle.PRIMARY, REMATCH), frame.button(ButtonStyle.SECONDARY, REVIEW))
                .text(String.join(
                        "\n",
                        pledge(),
                        seed,
                        frame.say(
                                "supersix.board.start-id",
                                Long.toString(play.start().id()))))
                .in(results.isEmpty() ? Accent.CLOSED : Accent.WON);
    }

    private String title() {
        return frame.say(
                "supersix.board.title",
                Definitions.nameOf("rules", lobby.terms().variant(), frame.language()));
    }

    private String pledge() {
        return frame.say("supersix.board.pledge", lobby.seed().hash());
    }

    private String series(ToIntFunction<Seat> wins) {
        List<Seat> seats = lobby.roster().players();
        return seats.stream().mapToInt(wins).sum() == 0
                ? ""
                : frame.say(
                        "supersix.board.series",
                        seats.stream()
                                .map(seat -> cast.name(seat) + "\u00A0" + wins.applyAsInt(seat))
                                .collect(joining(", ")));
    }

    private String prompt(Play play) {
        Situation situation = play.situation();
        String mover = cast.mention(play.mover().seat());
        if (!situation.mayRoll()) {
            return frame.say("supersix.board.to-choose", mover, Cast.numbers(situation.thrown()));
        }
        return frame.say(situation.mayStop() ? "supersix.board.to-roll-or-stop" : "supersix.board.to-roll", mover);
    }

    private String risk(Situation situation) {
        return situation.variant() != Variant.RISK
                ? ""
                : frame.say(
                        situation.firstRound() == 0 ? "supersix.board.risk" : "supersix.board.first-round",
                        situation.position().holesTaken());
    }

    private String patience(Play play) {
        Wait wait = play.waiting();
        if (wait.thinking()) {
            return "";
        }
        return wait.on().isPresent()
                ? frame.say("supersix.board.deadline", frame.countdown())
                : frame.say("supersix.board.bot-plays");
    }

    private List<Button> buttons(Play play) {
        Situation situation = play.situation();
        int turn = play.log().turn();
        List<Button> buttons = new ArrayList<>(
                situation.mayRoll() ? List.of(frame.button(ButtonStyle.PRIMARY, ROLL, turn)) : List.of());
        List<Step> choices = situation.choices();
        for (int at = 0; at < choices.size(); at++) {
            Step choice = choices.get(at);
            String id = frame.id(CHOICES.get(at), turn);
            buttons.add(
                    situation.mayStop()
                            ? Button.success(id, cast.choice(choice))
                            : Button.primary(id, cast.choice(choice) + " (" + Cast.change(choice) + ")"));
        }
        buttons.add(frame.button(ButtonStyle.SECONDARY, LobbyCard.LEAVE));
        return buttons;
    }

    private Stream<String> hands(Play play) {
        return IntStream.range(0, play.players().size()).mapToObj(at -> {
            Player player = play.players().get(at);
            int sticks = play.situation().position().hand(at);
            return player.hasLeft()
                    ? frame.say("supersix.board.hand-left", cast.name(at))
                    : frame.say(
                            player.isAway() ? "supersix.board.hand-away" : "supersix.board.hand",
                            cast.name(at),
                            sticks,
                            "▮".repeat(sticks));
        });
    }

    private Stream<String> steps(Play play) {
        return play.log().recent().stream()
                .map(stepped -> stepped.automatic()
                        ? frame.say("supersix.board.automatic", cast.told(stepped.step()))
                        : cast.told(stepped.step()));
    }

    private String placing(Result result) {
        return frame.say(
                result.role().equals(Finish.LEFT) ? "supersix.board.placing-left" : "supersix.board.placing",
                result.place(),
                cast.name(result.seat()),
                result.score());
    }
}
