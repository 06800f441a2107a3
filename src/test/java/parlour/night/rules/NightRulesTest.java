package parlour.night.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Rules;
import parlour.game.Seat;
import parlour.table.GameContract;

class NightRulesTest extends GameContract<Night> {
    @Override
    protected Rules<Night> rules() {
        return new NightRules();
    }

    @Override
    protected boolean isContest() {
        return false;
    }

    @Override
    protected List<Fact<Night>> opening(Random random) {
        return List.of(new Event.Opened());
    }

    @Override
    protected Move<Night> move(Random random) {
        return (night, by) -> Decision.accept(game(by, random.nextInt(11), by));
    }

    private static Event.Scored game(Seat maker, int points, Seat... players) {
        return new Event.Scored(
                "mastermind",
                Arrays.stream(players)
                        .map(seat -> new Event.Award(seat, points, false))
                        .toList(),
                maker);
    }

    @Test
    void everyoneMakesACodeBeforeAnyoneMakesASecond() {
        Seat[] seats = IntStream.range(0, 4).mapToObj(Seat::new).toArray(Seat[]::new);
        Night night = new Event.Opened().applyTo(rules().blank());
        List<Integer> makers = new ArrayList<>();
        while (makers.size() < 8) {
            Seat maker = night.nextMaker().orElseThrow();
            makers.add(maker.number());
            night = game(maker, 5, seats).applyTo(night);
        }

        assertThat(makers).containsExactly(0, 1, 2, 3, 0, 1, 2, 3);
    }

    @Test
    void whoeverHasGoneHomeIsNotProposed() {
        Seat other = new Seat(1);
        Night night = game(other, 5, Seat.FIRST, other).applyTo(new Event.Opened().applyTo(rules().blank()));
        night = game(other, 5, other).applyTo(night);
        assertThat(night.nextMaker()).contains(Seat.FIRST);

        assertThat(game(other, 5, other).applyTo(night).nextMaker()).contains(other);
    }
}
