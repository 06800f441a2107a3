package parlour.discord.ui;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import parlour.discord.message.Markup;
import parlour.picture.Podium;
import parlour.rules.Score;
import parlour.rules.Seat;

/** The scores of a night, a tournament or an arena: while it is on, as its podium, and in full for one member. */
public record Scoreboard(List<Score> scores, Frame frame, Optional<TeamBoard> teams) {
    /** The action of the button that gives an event's results as a file. */
    public static final String EXPORT = "export";

    private static final int LEADERS = 16;
    private static final int LEADERS_BELOW_TEAMS = 8;
    private static final int MOST_LINES = 64;
    private static final int PODIUM = 3;

    public Scoreboard(List<Score> scores, Frame frame) {
        this(scores, frame, Optional.empty());
    }

    public Scoreboard(List<Score> scores, TeamBoard teams) {
        this(scores, teams.frame(), Optional.of(teams).filter(board -> !board.isEmpty()));
    }

    /** Adds any teams, and then the leaders, each with what the last game added. */
    public Card addLeaders(Card card) {
        return addTeams(card).section(lines(scores, mostLeaders(), true));
    }

    private Card addTeams(Card card) {
        return card.section(teams.stream().flatMap(TeamBoard::lines));
    }

    private int mostLeaders() {
        return teams.isPresent() ? LEADERS_BELOW_TEAMS : LEADERS;
    }

    /** {@code All scores}, if the leaders are not everyone. */
    public List<Button> more() {
        return frame.allScoresIf(scores.size() > mostLeaders());
    }

    /** The buttons under a podium: {@code All scores} if it is needed, and the export if anyone has a score. */
    public List<Button> moreAndExport() {
        return Stream.concat(more().stream(), scores.isEmpty() ? Stream.empty() : Stream.of(frame.commonButton(EXPORT)))
                .toList();
    }

    /**
     * The heading that names the winning teams, or else the sentence {@code key} with the winners' names and their
     * number. Empty if nobody scored.
     */
    public String winners(String key) {
        return teams.map(TeamBoard::winners)
                .filter(heading -> !heading.isEmpty())
                .orElseGet(() -> bestPlayers(key));
    }

    private String bestPlayers(String key) {
        return frame.winners(
                key,
                scores.stream()
                        .filter(score -> score.points() > 0 && score.place() == 1)
                        .map(Score::seat)
                        .toList());
    }

    /** Adds the picture, the best three places, as many of the rest as fit a message, and the lines of news. */
    public Card addPodium(Card card, List<String> news) {
        return addPodium(card, "night.board.podium", news);
    }

    /**
     * Adds the podium, with the sentence {@code key} for each of the best. That is given a rank, a name, points, wins
     * and games.
     */
    public Card addPodium(Card card, String key, List<String> news) {
        int mostLines = news.isEmpty() && teams.isEmpty() ? MOST_LINES : mostLeaders();
        List<Score> best = scores.stream()
                .filter(score -> score.points() > 0 && score.place() <= PODIUM)
                .limit(Podium.MOST_STEPS)
                .toList();
        List<Podium.Step> steps = best.stream()
                .map(score -> new Podium.Step(
                        score.place(),
                        frame.plainName(score.seat()).orElse("?"),
                        frame.say("night.board.points", score.points())))
                .toList();
        addTeams(card).section(teams.isPresent() ? bestPlayers("teams.best-player") : "");
        card.podium(frame.mayAttach() ? steps : List.of(), frame.language());
        return card.section(best.stream()
                        .map(score -> frame.say(
                                key,
                                Markup.rank(score.place()),
                                frame.name(score.seat()),
                                score.points(),
                                score.wins(),
                                score.games())))
                .section(lines(scores.subList(best.size(), scores.size()), mostLines - best.size(), false))
                .sectionIfRoom(news);
    }

    public Ranking<Seat> ranking() {
        Map<Seat, Score> bySeat = scores.stream().collect(Collectors.toMap(Score::seat, score -> score));
        return new Ranking<>(
                scores.stream().map(Score::seat).toList(),
                seat -> line(requireNonNull(bySeat.get(seat)), false)
                        + teams.map(board -> board.after(seat)).orElse(""));
    }

    /** A line for each of the first {@code most} scores, and then one that counts the rest. */
    private Stream<String> lines(List<Score> some, int most, boolean withGain) {
        return Stream.concat(
                some.stream().limit(most).map(score -> line(score, withGain)),
                Stream.of(Markup.andMore(some.size() - most, frame.language())));
    }

    private String line(Score score, boolean withGain) {
        return frame.say("standings.line", "`" + score.place() + "`", frame.name(score.seat()), score.points())
                + (withGain && score.gained().isPresent()
                        ? " (+" + score.gained().getAsInt() + ")"
                        : "");
    }
}
