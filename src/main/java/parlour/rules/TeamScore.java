package parlour.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of a table of teams.
 *
 * <p>In each round, a team scores what its best player scored. No other rule has both of these virtues: more players
 * who are just as good add nothing, and a weaker one takes nothing away.
 */
public record TeamScore(int place, int team, int points) {

    /** What one player scored for their team in a round. */
    public record Share(int team, long round, int points) {}

    /**
     * Every team, the best first. Equal points share a place.
     *
     * @param mostRounds only so many of each team's best rounds count
     */
    public static List<TeamScore> table(int teams, Stream<Share> shares, int mostRounds) {
        Map<Integer, Map<Long, Integer>> rounds = shares.collect(
                Collectors.groupingBy(Share::team, Collectors.toMap(Share::round, Share::points, Math::max)));
        List<Integer> totals = IntStream.rangeClosed(1, teams)
                .mapToObj(team -> rounds.getOrDefault(team, Map.of()).values().stream()
                        .sorted(Comparator.reverseOrder())
                        .limit(mostRounds)
                        .reduce(0, Integer::sum))
                .toList();
        return IntStream.range(0, teams)
                .mapToObj(at -> new TeamScore(
                        Result.placeOf(totals.get(at), totals, Comparator.reverseOrder()), at + 1, totals.get(at)))
                .sorted(Comparator.comparingInt(TeamScore::place))
                .toList();
    }

    /** Whether the team is first, alone or not. While no team has scored, none leads. */
    public boolean leads() {
        return place == 1 && points > 0;
    }
}
