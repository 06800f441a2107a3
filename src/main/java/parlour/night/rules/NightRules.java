package parlour.night.rules;

import java.util.List;
import java.util.Optional;
import parlour.game.Chance;
import parlour.game.Closure;
import parlour.game.Fact;
import parlour.game.Rules;
import parlour.game.Seat;

/** A game night, as the shared machinery sees it. */
public final class NightRules implements Rules<Night> {
    public static final String KIND = "night";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Event> factType() {
        return Event.class;
    }

    @Override
    public Night blank() {
        return Night.of(List.of());
    }

    @Override
    public Fact<Night> timeOut(Night night, Chance chance) {
        return close(Closure.ABANDONED);
    }

    @Override
    public Fact<Night> close(Closure why) {
        return new Event.Closed(why);
    }

    @Override
    public Optional<Fact<Night>> leave(Night night, Seat seat) {
        return Optional.of(new Event.Left(seat));
    }

    /** The first facts of a night. Its name can be empty. */
    public static List<Fact<Night>> opening(String name) {
        return name.isEmpty() ? List.of(new Event.Opened()) : List.of(new Event.Opened(), new Event.Named(name));
    }
}
