package parlour.games.supersix.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.supersix.simulation.Script;

class StoryTest {
    private static Story played(String rolls) {
        return Story.of(new Script("Anna, Blanka", 3, null, null, rolls)
                .play(bound -> 0)
                .orThrow());
    }

    /** A duel that the first player won, with these chances from the deal on. */
    private static Story won(double margin, double... chances) {
        List<Odds> odds = Arrays.stream(chances)
                .mapToObj(chance -> new Odds(List.of(chance, 1 - chance), margin, OptionalDouble.empty()))
                .toList();
        return new Story(odds, 0, 0, odds.get(0), List.of());
    }

    @Test
    void aGameLedThroughoutHasALeaderAndAComebackHasNone() {
        assertThat(played("6 6 6").leader()).hasValue(0);
        assertThat(played("6 1 6 6 6").leader()).isEmpty();
    }

    @Test
    void theStartersEdgeIsNoLead() {
        assertThat(won(0, 0.42, 0.6, 1).leader()).hasValue(0);
    }

    @Test
    void aGapWithinTheMarginsIsNoLead() {
        assertThat(won(0, 0.5, 0.495, 1).leader()).hasValue(0);
        assertThat(won(0.04, 0.5, 0.47, 1).leader()).hasValue(0);
        assertThat(won(0, 0.5, 0.47, 1).leader()).isEmpty();
    }

    @Test
    void whoLedAndThenLeftIsStillTheLeader() {
        assertThat(won(0, 0.5, 0.3, 0.2).leader()).hasValue(1);
    }

    @ParameterizedTest
    @CsvSource({"0.0004, 0, false", "0.0006, 0, true", "0.0044, 0.0031, false", "0.0046, 0.0031, true"})
    void aMistakeMustExceedItsMarginAsBothAreShown(double cost, double margin, boolean counts) {
        assertThat(new Story.Mistake(0, Optional.empty(), cost, margin).isMeasurable())
                .isEqualTo(counts);
    }
}
