package parlour.mastermind.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How well the bot breaks a code. */
public enum Level {
    /** Minds only its last two clues. */
    @JsonProperty("easy")
    EASY,
    /** Guesses any code that fits all its clues. */
    @JsonProperty("good")
    GOOD,
    /** Makes the best guess that the solver can find in time. */
    @JsonProperty("perfect")
    PERFECT
}
