package parlour.discord;

/** Discord cannot be reached, or will not have the bot. The message is for the host, and says what to do. */
public final class ConnectionException extends Exception {
    private static final long serialVersionUID = 1L;

    public ConnectionException(String message) {
        super(message);
    }
}
