package parlour.supersix.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import parlour.Vectors;
import parlour.game.Chance;

class PositionTest {
    @Test
    void gamesMatchTheReferenceRollByRoll() {
        Position position = null;
        for (Map<String, String> row : Vectors.read("supersix-games")) {
            ToIntFunction<String> number = column -> Integer.parseInt(row.get(column));
            if (number.applyAsInt("step") == 1) {
                position = Position.deal(
                        number.applyAsInt("players"), number.applyAsInt("sticks"), number.applyAsInt("starter") - 1);
            }
            Roll roll = position.roll(number.applyAsInt("roll"));
            position = position.with(roll);

            assertThat(roll.player() + 1).as("%s", row).isEqualTo(number.applyAsInt("roller"));
            assertThat(roll.effect().name()).as("%s", row).isEqualToIgnoringCase(row.get("event"));
            assertThat(position.hands()).as("%s", row).isEqualTo(Vectors.numbers(row.get("hands")));
            assertThat(position.taken()).as("%s", row).isEqualTo(Set.copyOf(Vectors.numbers(row.get("holes"))));
            assertThat(position.cylinder()).as("%s", row).isEqualTo(number.applyAsInt("gone"));
            assertThat(roll.wins() ? "-" : "" + (position.mover() + 1))
                    .as("%s", row)
                    .isEqualTo(row.get("next"));
            assertThat(roll.wins() ? "" + (roll.player() + 1) : "-")
                    .as("%s", row)
                    .isEqualTo(row.get("winner"));
        }
    }

    @Property(seed = "1")
    void sticksAreConservedAndTheFirstEmptyHandWins(
            @ForAll @IntRange(min = 2, max = 8) int players,
            @ForAll @IntRange(min = 3, max = 9) int sticks,
            @ForAll long seed) {
        Chance dice = new Random(seed)::nextInt;
        Position position = Position.deal(players, sticks, 0);
        for (boolean won = false; !won; ) {
            Roll roll = position.roll(dice.die());
            position = position.with(roll);
            won = roll.wins();

            int held = position.hands().stream().mapToInt(hand -> hand).sum();
            assertThat(held + position.taken().size() + position.cylinder()).isEqualTo(players * sticks);
            assertThat(position.hands().contains(0)).isEqualTo(won);
        }
    }
}
