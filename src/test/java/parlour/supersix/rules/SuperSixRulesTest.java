package parlour.supersix.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import parlour.game.Decision;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Rules;
import parlour.game.Seat;
import parlour.table.GameContract;

class SuperSixRulesTest extends GameContract<Match> {
    @Override
    protected Rules<Match> rules() {
        return new SuperSixRules();
    }

    @Override
    protected List<Fact<Match>> opening(Random random) {
        return List.of(new Event.Opened(new Terms(3, 60), 1, Seat.FIRST, random.nextBoolean() ? Seat.FIRST : null));
    }

    @Override
    protected Move<Match> move(Random random) {
        int kind = random.nextInt(30);
        return (match, by) -> conserving(
                match,
                switch (kind) {
                    case 0 -> match.leave(by);
                    case 1, 2, 3, 4, 5, 6 -> match.join(by);
                    case 7, 8 -> match.start(by, false, random::nextInt);
                    case 9 -> match.roll(by, OptionalLong.of(random.nextInt(5)), random::nextInt);
                    default -> match.roll(by, OptionalLong.empty(), random::nextInt);
                });
    }

    private static Decision<Fact<Match>> conserving(Match match, Decision<Fact<Match>> decision) {
        return decision.ifAccepted(fact -> {
            if (fact.applyTo(match) instanceof Play play) {
                Position position = play.position();
                int held = position.hands().stream().mapToInt(hand -> hand).sum();
                assertThat(held + position.taken().size() + position.cylinder())
                        .isEqualTo(3 * play.players().size());
                assertThat(play.mover().hasLeft()).isFalse();
            }
        });
    }
}
