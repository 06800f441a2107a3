package parlour.app;

/** A setting is missing or wrong. The message is for the host, says what to do, and never quotes the token. */
final class ConfigurationException extends Exception {
    private static final long serialVersionUID = 1L;

    ConfigurationException(String message) {
        super(message);
    }
}
