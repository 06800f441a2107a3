package parlour.games.mastermind.rules;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import parlour.engine.GameContract;
import parlour.games.mastermind.solver.Adviser;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Rules;

class MastermindRulesTest extends GameContract<Mastermind> {
    @Override
    protected Rules<Mastermind> rules() {
        return new MastermindRules(new Adviser());
    }

    @Override
    protected List<Fact<Mastermind>> opening(Random random) {
        Shape shape = new Shape(3, 3, random.nextBoolean());
        Setup setup = new Setup(
                any(random, Mode.values()),
                shape,
                1 + random.nextInt(20),
                random.nextBoolean(),
                any(random, Level.values()),
                Setup.USUAL_MINUTES,
                false);
        return MastermindRules.opening(setup, random::nextInt);
    }

    @Override
    protected Move<Mastermind> move(Random random) {
        String typed = new Shape(random.nextInt(10) == 0 ? 4 : 3, 4, true)
                .random(random::nextInt)
                .letters();
        Instant now = Instant.ofEpochSecond(random.nextInt(60));
        int kind = random.nextInt(20);
        return (game, by) -> switch (kind) {
            case 0, 1, 2 -> game instanceof Race race ? race.join(by) : game.setCode(by, typed);
            case 3, 4 ->
                game instanceof Race race ? race.start(by, false, random::nextInt, now) : game.setCode(by, typed);
            case 5 -> game instanceof Race race ? race.leave(by) : game.setCode(by, typed);
            case 6, 7 -> game.hint(by, random.nextInt(3));
            default -> game.guess(by, typed, now);
        };
    }
}
