package parlour.discord.gateway;

/** Discord cannot be reached, or will not have the bot. The message is for the host, and says what to do. */
public final class ConnectionException extends Exception {
    private static final long serialVersionUID = 1L;

    public ConnectionException(String message) {
        super(message);
    }

    public static ConnectionException rejectedToken() {
        return new ConnectionException("Discord rejected the token. Make a new one with Reset Token on the Bot page"
                + " of the Discord Developer Portal, and set DISCORD_TOKEN to it.");
    }

    public static ConnectionException unreachable(Login login, Exception failure) {
        String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new ConnectionException("Could not log in at %s (%s). Check the network and DISCORD_API_URL."
                .formatted(login.api().getHost(), cause));
    }
}
