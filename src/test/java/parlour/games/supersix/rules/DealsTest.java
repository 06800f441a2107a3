package parlour.games.supersix.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.games.supersix.odds.Odds;

class DealsTest {
    @ParameterizedTest
    @EnumSource
    void everyDealHasChancesThatAddUp(Variant variant) {
        for (int players = Position.FEWEST_PLAYERS; players <= Position.MOST_PLAYERS; players++) {
            for (int sticks = Position.FEWEST_STICKS; sticks <= Position.MOST_STICKS; sticks++) {
                assertThat(Arrays.stream(chances(variant, players, sticks)).sum())
                        .isCloseTo(1, within(0.001));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theTableAgreesWithTodaysRulesAndTactics(Variant variant) {
        Odds odds = Odds.of(Situation.deal(variant, 3, 4, 0), 20_000);

        assertThat(chances(variant, 3, 4))
                .containsExactly(
                        odds.chances().stream().mapToDouble(it -> it).toArray(), within(0.0001 + 1.5 * odds.margin()));
    }

    private static double[] chances(Variant variant, int players, int sticks) {
        return IntStream.range(0, players)
                .mapToDouble(seat -> Deals.chance(new Terms(variant, sticks, 60), players, seat))
                .toArray();
    }
}
