package parlour.games.mastermind.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import parlour.rules.Seat;

/**
 * One hint that a member was given. Asking for the same again is no further help.
 *
 * @param afterRows how many guesses had been made
 * @param stage {@link #COUNT} or {@link #GUESS}
 */
public record Help(
        @JsonProperty("to") Seat to,
        @JsonProperty("afterRows") int afterRows,
        @JsonProperty("stage") int stage) {
    /** Whichever stage the member has not yet had at this point. */
    public static final int NEXT = 0;

    /** How many codes are left. */
    public static final int COUNT = 1;

    /** A strong guess. */
    public static final int GUESS = 2;
}
