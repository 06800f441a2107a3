package parlour.mastermind.rules;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import parlour.game.Fact;
import parlour.game.Move;
import parlour.game.Rules;
import parlour.table.GameContract;

class MastermindRulesTest extends GameContract<Round> {
    @Override
    protected Rules<Round> rules() {
        return new MastermindRules();
    }

    @Override
    protected List<Fact<Round>> opening(Random random) {
        Setup setup = new Setup(new Shape(3, 3, random.nextBoolean()), 1 + random.nextInt(20));
        return random.nextBoolean() ? MastermindRules.withMaker(setup) : MastermindRules.quick(setup, random::nextInt);
    }

    @Override
    protected Move<Round> move(Random random) {
        String typed = new Shape(random.nextInt(10) == 0 ? 4 : 3, 4, true)
                .random(random::nextInt)
                .letters();
        Instant now = Instant.ofEpochSecond(random.nextInt(60));
        return random.nextInt(4) == 0
                ? (round, by) -> round.setCode(by, typed)
                : (round, by) -> round.guess(by, typed, now);
    }
}
