package parlour.mastermind.rules;

import java.util.List;
import java.util.Optional;
import parlour.game.Chance;
import parlour.game.Closure;
import parlour.game.Fact;
import parlour.game.Rules;

/** Mastermind, as the shared machinery sees it. */
public final class MastermindRules implements Rules<Round> {
    public static final String KIND = "mastermind";

    /** The start of a round whose code the host will make. */
    public static List<Fact<Round>> withMaker(Setup setup) {
        return List.of(new Event.Opened(setup, false));
    }

    /** The start of a round whose code the bot makes. */
    public static List<Fact<Round>> quick(Setup setup, Chance chance) {
        return List.of(
                new Event.Opened(setup, true), new Event.CodeSet(setup.shape().random(chance)));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Event> factType() {
        return Event.class;
    }

    @Override
    public Round blank() {
        return new Round(Sheet.blank(Setup.CLASSIC, true), Optional.empty());
    }

    @Override
    public Fact<Round> timeOut(Round round, Chance chance) {
        return close(Closure.ABANDONED);
    }

    @Override
    public Fact<Round> close(Closure why) {
        return new Event.Closed(why);
    }
}
