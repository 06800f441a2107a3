package parlour.engine;

import java.util.List;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.State;

/**
 * A game that is ready to be opened.
 *
 * @param members who sits in the seats that the facts name, in seat order
 */
public record NewGame<S extends State>(Rules<S> rules, List<Long> members, List<Fact<S>> facts) {}
