package parlour.games.supersix.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.supersix.rules.Level;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Situation;
import parlour.games.supersix.rules.Variant;
import parlour.harness.Vectors;

class OddsTest {
    static List<Map<String, String>> luck() {
        return Vectors.read("supersix-luck");
    }

    static List<Map<String, String>> push() {
        return Vectors.read("supersix-push");
    }

    @ParameterizedTest
    @MethodSource("luck")
    void luckMatchesTheReferenceExactlyOrWithinItsMargin(Map<String, String> row) {
        int players = Integer.parseInt(row.get("players"));
        int sticks = Integer.parseInt(row.get("sticks"));
        long positions = Long.parseLong(row.get("positions"));

        Odds odds = Odds.of(Situation.deal(Variant.LUCK, players, sticks, 0), 40_000);

        assertThat(LuckTable.positions(players, players * sticks)).isEqualTo(positions);
        assertThat(odds.isExact()).isEqualTo(positions <= 300_000);
        assertThat(odds.chances())
                .zipSatisfy(
                        Vectors.items(row.get("win_chances")),
                        (chance, wanted) -> assertThat(chance)
                                .isCloseTo(Double.parseDouble(wanted), within(Math.max(1e-9, odds.margin()))));
        assertThat(odds.expectedRolls().orElseThrow())
                .isCloseTo(Double.parseDouble(row.get("expected_rolls")), within(odds.isExact() ? 1e-7 : 0.5));
    }

    @ParameterizedTest
    @MethodSource("push")
    void riskMatchesTheReferenceAndTheStrongestLevelFollowsIt(Map<String, String> row) {
        int holes = Integer.parseInt(row.get("holes"));
        int mine = Integer.parseInt(row.get("mine"));
        int theirs = Integer.parseInt(row.get("theirs"));

        RiskTable.Values values = RiskTable.advise(holes, mine, theirs).orThrow();

        assertThat(values.ifRoll()).isCloseTo(Double.parseDouble(row.get("if_roll")), within(1e-9));
        assertThat(values.ifStop()).isCloseTo(Double.parseDouble(row.get("if_stop")), within(1e-9));
        Position position = new Position(2, mine + ((long) theirs << 8), ((1 << holes) - 1) << 1, 0);
        Situation choosing = new Situation(Variant.RISK, position, 0, 0, true, List.of(), false);
        assertThat(new Tactics().choose(choosing, Level.STRONG, bound -> 0).isEmpty() ? "roll" : "stop")
                .isEqualTo(row.get("decision"));
    }

    @ParameterizedTest
    @CsvSource({"LUCK, 4, 1 2 6 3 1", "RISK, 2, ''", "RISK, 2, 6", "RISK, 2, 1 2 3"})
    void exactOddsFromTheMiddleOfAGameAgreeWithPlayingItOut(Variant variant, int players, String dice) {
        Situation situation = Situation.deal(variant, players, 5, 1);
        for (char die : dice.replace(" ", "").toCharArray()) {
            situation = situation.after(situation.roll(() -> die - '0'));
        }

        Odds exact = Odds.of(situation, 1);
        Odds played =
                Odds.simulate(situation, 100_000, (now, chance) -> new Tactics().choose(now, Level.STRONG, chance));

        assertThat(exact.isExact()).isTrue();
        assertThat(exact.chances())
                .zipSatisfy(
                        played.chances(), (one, other) -> assertThat(one).isCloseTo(other, within(played.margin())));
    }

    @ParameterizedTest
    @EnumSource(names = {"RISK", "TWO_DICE"})
    void eachLevelBeatsTheOneBelow(Variant variant) {
        assertThat(Duels.winRate(variant, 2, Duels.level(Level.GOOD), Duels.level(Level.EASY), 10_000))
                .isGreaterThan(0.55);
        assertThat(Duels.winRate(variant, 2, Duels.level(Level.STRONG), Duels.level(Level.GOOD), 40_000))
                .isGreaterThan(0.5);
    }
}
