package parlour.games.mastermind.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * The answer to a guess.
 *
 * @param exact pegs of the right colour in the right place
 * @param misplaced further pegs whose colour the code has elsewhere
 */
public record Marks(
        @JsonProperty("exact") int exact,
        @JsonProperty("misplaced") int misplaced) {}
