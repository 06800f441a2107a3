package parlour.games.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** One number, as it was played. */
public record Roll(
        @JsonProperty("number") int number,
        @JsonProperty("effect") Effect effect) {}
