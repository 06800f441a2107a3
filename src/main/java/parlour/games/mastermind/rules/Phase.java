package parlour.games.mastermind.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How far a round has come. */
public enum Phase {
    @JsonProperty("awaiting-code")
    AWAITING_CODE,
    @JsonProperty("guessing")
    GUESSING,
    @JsonProperty("broken")
    BROKEN,
    /** The guesses ran out. */
    @JsonProperty("unbroken")
    UNBROKEN,
    @JsonProperty("ended")
    ENDED,
    @JsonProperty("expired")
    EXPIRED;

    public boolean isOver() {
        return this != AWAITING_CODE && this != GUESSING;
    }
}
