package parlour.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a game stopped before it was played out. */
public enum Closure {
    /** The host or a moderator ended it. */
    @JsonProperty("ended")
    ENDED,
    /** Nobody played on. */
    @JsonProperty("abandoned")
    ABANDONED,
    /** Its channel was deleted, or the bot was removed from the server. */
    @JsonProperty("channel-gone")
    CHANNEL_GONE
}
