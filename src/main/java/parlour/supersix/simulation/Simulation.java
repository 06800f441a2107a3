package parlour.supersix.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import parlour.supersix.rules.Position;
import parlour.supersix.rules.Roll;
import parlour.text.Language;

/**
 * A game that was played to its win, or until its dice ran out.
 *
 * @param positions the deal, and then the position after each roll
 */
public record Simulation(List<String> names, List<Roll> rolls, List<Position> positions) {
    public Simulation {
        names = List.copyOf(names);
        rolls = List.copyOf(rolls);
        positions = List.copyOf(positions);
    }

    static Simulation play(List<String> names, Position deal, IntStream dice) {
        List<Roll> rolls = new ArrayList<>();
        List<Position> positions = new ArrayList<>(List.of(deal));
        for (PrimitiveIterator.OfInt next = dice.iterator(); next.hasNext(); ) {
            Position position = positions.get(rolls.size());
            Roll roll = position.roll(next.nextInt());
            rolls.add(roll);
            positions.add(position.with(roll));
            if (roll.wins()) {
                break;
            }
        }
        return new Simulation(names, rolls, positions);
    }

    public Position end() {
        return positions.get(rolls.size());
    }

    public Optional<String> winner() {
        return rolls.stream().filter(Roll::wins).findFirst().map(roll -> names.get(roll.player()));
    }

    /** Who won, or that nobody has. {@code shown} says how a name is to be written. */
    public String verdict(Language language, UnaryOperator<String> shown) {
        return winner().map(name -> language.say("supersix.simulate.winner", shown.apply(name), rolls.size()))
                .orElseGet(() -> language.say("supersix.simulate.no-winner", rolls.size()));
    }
}
