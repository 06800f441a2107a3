package parlour.engine;

import java.util.Arrays;

/** Why a game is in its channel. */
public enum Occasion {
    /** Someone started it, and anyone may join. */
    OPEN("open"),
    /** It is a tournament's round, or one table of that. */
    TOURNAMENT("tournament"),
    DUEL("duel"),
    /** It announces a later night. */
    PLAN("plan");

    private final String stored;

    Occasion(String stored) {
        this.stored = stored;
    }

    public static Occasion ofStored(String name) {
        return Arrays.stream(values())
                .filter(it -> it.stored.equals(name))
                .findFirst()
                .orElseThrow();
    }

    public String stored() {
        return stored;
    }

    /** Whether its players were chosen for it. Nobody else gets a seat, and none of them is its host. */
    public boolean isClosed() {
        return this == TOURNAMENT || this == DUEL;
    }
}
