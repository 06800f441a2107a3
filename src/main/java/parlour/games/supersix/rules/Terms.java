package parlour.games.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import parlour.rules.Decision;

/** The options of a match. */
public record Terms(
        @JsonProperty("variant") Variant variant,
        @JsonProperty("sticks") int sticks,
        @JsonProperty("turnSeconds") int turnSeconds) {
    public static final int SHORTEST_TURN = 10;
    public static final int LONGEST_TURN = 86_400;
    public static final Terms USUAL = new Terms(Variant.LUCK, Position.USUAL_STICKS, 60);

    public static Decision<Terms> of(Variant variant, int sticks, int turnSeconds) {
        return turnSeconds < SHORTEST_TURN || turnSeconds > LONGEST_TURN
                ? Decision.refuse("supersix.turn-range", SHORTEST_TURN)
                : Position.checkSticks(sticks).map(checked -> new Terms(variant, checked, turnSeconds));
    }
}
