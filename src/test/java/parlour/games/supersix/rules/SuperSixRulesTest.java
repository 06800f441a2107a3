package parlour.games.supersix.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import parlour.engine.GameContract;
import parlour.games.supersix.odds.Tactics;
import parlour.rules.Decision;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Rules;
import parlour.rules.Seat;

class SuperSixRulesTest extends GameContract<Match> {
    @Override
    protected Rules<Match> rules() {
        return new SuperSixRules(Dice.PROVABLE, new Tactics());
    }

    @Override
    protected List<Fact<Match>> opening(Random random) {
        return List.of(new Event.Opened(
                new Terms(any(random, Variant.values()), 3, 60),
                Seed.random(random::nextInt),
                List.of(Entrant.NEWCOMER),
                Seat.FIRST,
                random.nextBoolean() ? Seat.FIRST : null));
    }

    @Override
    protected Move<Match> move(Random random) {
        int kind = random.nextInt(30);
        return (match, by) -> conserving(
                match,
                switch (kind) {
                    case 0 -> match.leave(by);
                    case 1, 2, 3, 4, 5, 6 -> match.asLobby().then(lobby -> lobby.join(by));
                    case 7, 8 -> match.asLobby().then(lobby -> lobby.start(by, false, 1, Dice.PROVABLE, 1));
                    case 9 -> match.asLobby().then(lobby -> lobby.addComputer(by, any(random, Level.values())));
                    case 10 -> match.asLobby().then(lobby -> lobby.removeComputer(by));
                    case 11 ->
                        match.asPlay().then(play -> play.roll(by, OptionalLong.of(random.nextInt(5)), Dice.PROVABLE));
                    case 12, 13, 14, 15, 16, 17 ->
                        match.asPlay().then(play -> play.choose(by, play.log().turn(), random.nextInt(3)));
                    default -> match.asPlay().then(play -> play.roll(by, OptionalLong.empty(), Dice.PROVABLE));
                });
    }

    private static Decision<Fact<Match>> conserving(Match match, Decision<Fact<Match>> decision) {
        return decision.ifAccepted(fact -> {
            if (fact.applyTo(match) instanceof Play play) {
                Position position = play.situation().position();
                int held = position.hands().stream().mapToInt(hand -> hand).sum();
                assertThat(held + position.holesTaken() + position.cylinder())
                        .isEqualTo(3 * play.players().size());
                assertThat(play.mover().hasLeft()).isFalse();
            }
        });
    }
}
