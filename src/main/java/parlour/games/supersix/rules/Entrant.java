package parlour.games.supersix.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * What a seat brings to a match.
 *
 * @param level how well it plays, if it is a computer's
 * @param wins how many games of this series it has won
 */
public record Entrant(
        @JsonProperty("level") @Nullable Level level,
        @JsonProperty("wins") int wins) {
    public static final Entrant NEWCOMER = new Entrant(null, 0);
}
