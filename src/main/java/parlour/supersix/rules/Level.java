package parlour.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How well a computer seat chooses. */
public enum Level {
    @JsonProperty("easy")
    EASY,
    @JsonProperty("good")
    GOOD,
    @JsonProperty("strong")
    STRONG
}
