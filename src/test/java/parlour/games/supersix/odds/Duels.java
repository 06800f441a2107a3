package parlour.games.supersix.odds;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import parlour.games.supersix.rules.Level;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Situation;
import parlour.games.supersix.rules.Step;
import parlour.games.supersix.rules.Variant;
import parlour.rules.Chance;

/** Pits ways of choosing against each other, for the tests and for the benchmark. */
final class Duels {
    interface Chooser extends BiFunction<Situation, Chance, Optional<Step>> {}

    private Duels() {}

    static Chooser level(Level level) {
        return (situation, chance) -> new Tactics().choose(situation, level, chance);
    }

    /** Under two dice this plays them as thrown. */
    static Chooser stoppingAt(int holes) {
        return (situation, chance) -> situation.choices().stream()
                .findFirst()
                .filter(choice -> !situation.mayStop() || situation.position().holesTaken() >= holes);
    }

    /** How often one seat wins against the others, at six sticks each, with so many games for each starter. */
    static double winRate(Variant variant, int players, Chooser one, Chooser others, int games) {
        return IntStream.range(0, players)
                .mapToDouble(starter -> Odds.simulate(
                                Situation.deal(variant, players, Position.USUAL_STICKS, starter),
                                games,
                                (now, chance) -> (now.mover() == 0 ? one : others).apply(now, chance))
                        .chances()
                        .get(0))
                .average()
                .orElseThrow();
    }
}
