package parlour.games.supersix.chat;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.actions.GameActions;
import parlour.discord.routing.BotPermissions;
import parlour.discord.routing.Names;
import parlour.discord.routing.Responder;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.discord.ui.Labels;
import parlour.engine.StoredGame;
import parlour.games.supersix.odds.Odds;
import parlour.games.supersix.odds.Story;
import parlour.games.supersix.rules.Finish;
import parlour.games.supersix.rules.Match;
import parlour.games.supersix.rules.Play;
import parlour.games.supersix.rules.Step;
import parlour.games.supersix.rules.Variant;
import parlour.games.supersix.simulation.Transcript;
import parlour.picture.LineChart;
import parlour.picture.Pictures;
import parlour.rules.Decision;
import parlour.rules.Seat;
import parlour.text.Plain;

/** The private review of a finished match: its chances, its turning point, its costliest choices and its dice. */
final class Review {
    private static final int LONGEST_LEGEND = 10;
    private static final int MOST_DICE_LISTED = 600;

    private final Transcript game;
    private final Story story;
    private final Cast cast;
    private final Frame frame;

    private Review(Transcript game, Cast cast) {
        this.game = game;
        this.story = Story.of(game);
        this.cast = cast;
        this.frame = cast.frame();
    }

    static Decision<?> show(GameActions<Match> actions, StoredGame<Match> game, Responder responder) {
        if (!(game.state() instanceof Finish finish
                && finish.last() instanceof Play play
                && play.log().diceThrown() > 0)) {
            return Decision.refuse("supersix.review.nothing");
        }
        Cast cast = new Cast(play.lobby(), responder.frame(game));
        List<Seat> seats = play.lobby().roster().players();
        Map<Long, String> members = Names.of(
                responder,
                seats.stream().filter(play.lobby()::isMember).map(game::member).toList());
        List<String> names = seats.stream()
                .map(seat -> play.lobby().isMember(seat)
                        ? members.getOrDefault(
                                game.member(seat), cast.frame().say("supersix.review.player", seats.indexOf(seat) + 1))
                        : cast.computerName(seat))
                .toList();
        Review review = new Review(Transcript.of(names, game.rules().blank(), actions.facts(game)), cast);
        return Decision.accept(review.draw(BotPermissions.mayAttach(responder))).ifAccepted(responder::privately);
    }

    private MessageCreateData draw(boolean withFiles) {
        Card card = new Card().section(frame.say("supersix.review.title"));
        double margin = story.odds().stream().mapToDouble(Odds::margin).max().orElseThrow();
        if (withFiles) {
            Labels labels = new Labels(frame.language());
            card.picture(Pictures.attempt(() -> chart(labels)), "chances", altText())
                    .text(labels.legend())
                    .text(margin == 0 ? "" : frame.say("supersix.review.simulated", Math.ceil(100 * margin)));
        }
        card.section(turningPoint()).section(mistakes()).section(faces());
        return (withFiles ? card.add(SimulateCommand.csv(game)) : card).message(Accent.RUNNING);
    }

    private byte[] chart(Labels labels) {
        // One point a roll: a choice is shown with the throw before it.
        int[] points = IntStream.rangeClosed(0, game.steps().size())
                .filter(made -> made == game.steps().size()
                        || !game.steps().get(made).dice().isEmpty())
                .toArray();
        LineChart chart = new LineChart(
                        frame.say("supersix.review.chart.across"), frame.say("supersix.review.chart.up"))
                .percentages();
        for (int player = 0; player < game.names().size(); player++) {
            int whose = player;
            chart.line(
                    (player + 1) + " " + Plain.shorten(labels.of(game.names().get(player)), LONGEST_LEGEND),
                    Arrays.stream(points)
                            .mapToDouble(made ->
                                    100 * story.odds().get(made).chances().get(whose))
                            .toArray());
        }
        return chart.png();
    }

    private String altText() {
        return frame.say(
                "supersix.review.chart.alt",
                IntStream.range(0, game.names().size())
                        .mapToObj(player -> {
                            DoubleSummaryStatistics range = story.odds().stream()
                                    .mapToDouble(odds -> 100 * odds.chances().get(player))
                                    .summaryStatistics();
                            return frame.say(
                                    "supersix.review.chart.range",
                                    game.names().get(player),
                                    range.getMin(),
                                    range.getMax());
                        })
                        .collect(joining("; ")));
    }

    private Stream<String> turningPoint() {
        OptionalInt leader = story.leader();
        if (leader.isPresent()) {
            return Stream.of(frame.say("supersix.review.led", cast.name(leader.getAsInt())));
        }
        int step = story.turningPoint();
        Function<Odds, String> chance =
                odds -> Cast.percent(odds.chances().get(story.turnedFor()), odds.margin(), frame.language());
        return Stream.of(
                frame.say("supersix.review.turned", game.rollNumber(step)),
                cast.told(game.steps().get(step)),
                frame.say(
                        "supersix.review.swing",
                        cast.name(story.turnedFor()),
                        chance.apply(story.beforeTurning()),
                        chance.apply(story.odds().get(step + 1))));
    }

    private Stream<String> mistakes() {
        if (game.deal().variant() == Variant.LUCK) {
            return Stream.of(frame.say("supersix.review.no-choices"));
        }
        if (story.mistakes().isEmpty()) {
            return Stream.of(frame.say("supersix.review.no-mistakes"));
        }
        return Stream.concat(
                Stream.of(frame.say("supersix.review.mistakes")),
                story.mistakes().stream().map(mistake -> {
                    Step made = game.steps().get(mistake.step());
                    String roll = frame.say("supersix.button.roll");
                    return frame.say(
                            "supersix.review.mistake",
                            game.rollNumber(mistake.step() - 1),
                            cast.name(made.player()),
                            made.dice().isEmpty() ? cast.choice(made) : roll,
                            mistake.better().map(cast::choice).orElse(roll),
                            Cast.percent(mistake.cost(), mistake.margin(), frame.language()));
                }));
    }

    private Stream<String> faces() {
        List<Integer> dice = game.dice();
        String counts = IntStream.rangeClosed(1, 6)
                .mapToObj(face -> "`" + face + "`\u00A0×" + Collections.frequency(dice, face))
                .collect(joining(", "));
        return Stream.of(
                frame.say("supersix.review.faces", dice.size()),
                counts,
                frame.say(
                        "supersix.review.dice",
                        Plain.shorten(dice.stream().map(String::valueOf).collect(joining(" ")), 2 * MOST_DICE_LISTED)));
    }
}
