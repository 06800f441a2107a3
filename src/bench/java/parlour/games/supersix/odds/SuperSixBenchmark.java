package parlour.games.supersix.odds;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.Stopwatch;
import parlour.games.supersix.rules.Level;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Situation;
import parlour.games.supersix.rules.Variant;

/** How long the exact odds take to solve, and how the computer's levels fare. */
public final class SuperSixBenchmark {
    private static final int GAMES = 100_000;

    private SuperSixBenchmark() {}

    public static void main(String[] arguments) {
        Stopwatch.report("luck, 4 players with 9 sticks", 6, () -> new LuckTable(4).values(0, new int[] {9, 9, 9, 9}));
        Stopwatch.report(
                "luck, 8 players with 20 sticks in play",
                6,
                () -> new LuckTable(8).values(4, new int[] {2, 2, 2, 2, 2, 2, 2, 2}));
        Stopwatch.report("risk, 2 players, to 40 sticks", 6, RiskTable::new);
        Stopwatch.report(
                "two-dice, 8 players with 9 sticks, 40,000 games",
                4,
                () -> Odds.of(Situation.deal(Variant.TWO_DICE, 8, 9, 0), 40_000));

        Map<String, Duels.Chooser> rivals = new LinkedHashMap<>();
        Arrays.stream(Level.values()).forEach(level -> rivals.put(level.name(), Duels.level(level)));
        rivals.put("always roll, or as thrown", Duels.stoppingAt(Position.HOLES + 1));
        rivals.put("stop at three, or as thrown", Duels.stoppingAt(3));
        for (Variant variant : List.of(Variant.RISK, Variant.TWO_DICE)) {
            for (int players : new int[] {2, 4}) {
                System.out.printf("%s, %d players, against %s%n", variant, players, rivals.keySet());
                for (Level level : Level.values()) {
                    System.out.println(level
                            + rivals.values().stream()
                                    .map(rival -> " | %.1f%%"
                                            .formatted(100
                                                    * Duels.winRate(
                                                            variant,
                                                            players,
                                                            Duels.level(level),
                                                            rival,
                                                            2 * GAMES / players)))
                                    .collect(joining()));
                }
            }
        }
    }
}
