package parlour.games.supersix.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.harness.Vectors;
import parlour.rules.Chance;

class PositionTest {
    @Test
    void gamesMatchTheReferenceRollByRoll() {
        Situation now = null;
        for (Map<String, String> row : Vectors.read("supersix-games")) {
            ToIntFunction<String> number = column -> Integer.parseInt(row.get(column));
            if (number.applyAsInt("step") == 1) {
                now = Situation.deal(
                        Variant.LUCK,
                        number.applyAsInt("players"),
                        number.applyAsInt("sticks"),
                        number.applyAsInt("starter") - 1);
            }
            Step step = now.roll(() -> number.applyAsInt("roll"));
            now = now.after(step);

            assertThat(step.player() + 1).as("%s", row).isEqualTo(number.applyAsInt("roller"));
            assertThat(step.rolls().get(0).effect().name()).as("%s", row).isEqualToIgnoringCase(row.get("event"));
            assertThat(now.position().hands()).as("%s", row).isEqualTo(Vectors.numbers(row.get("hands")));
            assertThat(IntStream.rangeClosed(1, 5)
                            .filter(now.position()::isTaken)
                            .boxed()
                            .toList())
                    .as("%s", row)
                    .isEqualTo(Vectors.numbers(row.get("holes")));
            assertThat(now.position().cylinder()).as("%s", row).isEqualTo(number.applyAsInt("gone"));
            assertThat("" + (now.mover() + 1)).as("%s", row).isEqualTo(row.get(now.won() ? "winner" : "next"));
        }
    }

    @Property(seed = "1")
    void sticksAreConservedAndTheFirstEmptyHandWins(
            @ForAll Variant variant,
            @ForAll @IntRange(min = 2, max = 8) int players,
            @ForAll @IntRange(min = 3, max = 9) int sticks,
            @ForAll long seed) {
        Chance chance = new Random(seed)::nextInt;
        for (Situation now = Situation.deal(variant, players, sticks, 0); !now.won(); ) {
            int pick = chance.below(now.choices().size() + (now.mayRoll() ? 1 : 0));
            now = now.after(pick < now.choices().size() ? now.choices().get(pick) : now.roll(chance::die));

            Position position = now.position();
            int held = position.hands().stream().mapToInt(hand -> hand).sum();
            assertThat(held + position.holesTaken() + position.cylinder()).isEqualTo(players * sticks);
            assertThat(position.hands().contains(0)).isEqualTo(now.won());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | 1 | [[1, 1], [2]]",
                "4 | 2 | [[4, 2], [6]]",
                "5 | 2 | [[5, 2], [1, 6], [3, 4]]",
                "4 | 4 | [[4, 4], [2, 6], [3, 5]]",
                "6 | 5 | [[6, 5]]"
            })
    void twoDiceOfferEachDistinctChoiceOnce(int one, int other, String ways) {
        assertThat(Situation.waysToPlay(List.of(one, other))).hasToString(ways);
    }
}
