package parlour.discord;

import net.dv8tion.jda.api.requests.CloseCode;
import org.jspecify.annotations.Nullable;

/** Discord cannot be reached, or will not have the bot. The message is for the host, and says what to do. */
public final class ConnectionException extends Exception {
    private static final long serialVersionUID = 1L;

    ConnectionException(String message) {
        super(message);
    }

    static ConnectionException rejectedToken() {
        return new ConnectionException("Discord rejected the token. Make a new one with Reset Token on the Bot page of"
                + " the Discord Developer Portal, and set DISCORD_TOKEN to it.");
    }

    static ConnectionException closedWith(@Nullable CloseCode code) {
        if (code == null || code.isReconnect() || code == CloseCode.AUTHENTICATION_FAILED) {
            return rejectedToken();
        }
        boolean aboutShards = code == CloseCode.INVALID_SHARD || code == CloseCode.SHARDING_REQUIRED;
        return new ConnectionException("Discord closed the connection with code %d: %s %s"
                .formatted(
                        code.getCode(),
                        code.getMeaning(),
                        aboutShards ? "Start Parlour again without PARLOUR_SHARDS." : "Try a newer Parlour."));
    }

    static ConnectionException unreachable(Login login, Exception failure) {
        String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new ConnectionException("Could not log in at %s (%s). Check the network and DISCORD_API_URL."
                .formatted(login.api().getHost(), cause));
    }
}
