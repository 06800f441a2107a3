package parlour.discord;

import java.time.Duration;

/** Receives the bot's metrics. No argument holds an id, and no method may block. */
public interface Meter {
    Meter NONE = new Meter() {};

    /** What came of an interaction. */
    enum Outcome {
        OK,
        /** The rules, or a setting, did not allow it. */
        REFUSED,
        SLOW_DOWN,
        BUSY,
        /** There was no time even to say "busy". Nothing was changed. */
        DROPPED,
        NOT_SAVED,
        BUG
    }

    /** The route is a command's full name, {@code feature:action} for a button or a modal, or {@code dm}. */
    default void handled(String route, Outcome outcome) {}

    /** From an interaction's arrival until Discord had taken its first answer. */
    default void acknowledged(Duration time) {}

    /** The cause is an HTTP status, {@code network} or {@code gateway}. */
    default void discordFailed(String cause) {}
}
