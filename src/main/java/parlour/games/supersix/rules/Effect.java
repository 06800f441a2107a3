package parlour.games.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a number does to the roller's hand. */
public enum Effect {
    /** A stick goes into a free hole. */
    @JsonProperty("place")
    PLACE,
    /** The stick of a taken hole goes into the hand. */
    @JsonProperty("take")
    TAKE,
    /** A six: a stick goes into the cylinder for good. */
    @JsonProperty("drop")
    DROP
}
