package parlour.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import parlour.rules.Seat;

/** What one member got for a game. */
public record Award(
        @JsonProperty("seat") Seat seat,
        @JsonProperty("points") int points,
        @JsonProperty("won") boolean won) {}
