package parlour.events.duel;

import java.util.List;
import java.util.Random;
import parlour.engine.GameContract;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Rules;
import parlour.rules.Seat;

class DuelRulesTest extends GameContract<Duel> {
    @Override
    protected Rules<Duel> rules() {
        return new DuelRules();
    }

    @Override
    protected boolean isContest() {
        return false;
    }

    @Override
    protected List<Fact<Duel>> opening(Random random) {
        return List.of(new DuelEvent.Challenged("a", List.of(1, 2), random.nextInt(100_000)));
    }

    @Override
    protected Move<Duel> move(Random random) {
        Fact<Duel> answer = random.nextBoolean() ? new DuelEvent.Accepted(7) : new DuelEvent.Declined();
        return (duel, by) -> duel.stage() == Duel.Stage.PLAYING
                ? Decision.accept(new DuelEvent.Played(Seat.FIRST))
                : duel.mayAnswer(Duel.OPPONENT).map(asked -> answer);
    }
}
