package parlour.table.internal;

import java.util.List;
import parlour.game.Fact;
import parlour.game.Rules;
import parlour.game.State;

/**
 * A game that is ready to be opened.
 *
 * @param members who sits in the seats that the facts name, in seat order
 */
public record NewGame<S extends State>(Rules<S> rules, List<Long> members, List<Fact<S>> facts) {}
