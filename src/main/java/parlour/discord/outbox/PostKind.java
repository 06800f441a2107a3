package parlour.discord.outbox;

import java.util.Optional;

/** One kind of post that goes out through the {@link Outbox}. */
public interface PostKind {
    /** The name under which this kind's rows are stored in the outbox. */
    String name();

    /** Draws the row's message, at each try. It may use the database. Empty if there is no longer anything to post. */
    Optional<Draft> draw(OutboxRow row);

    /**
     * Whether to drop the post rather than risk doubling it, where the bot cannot see whether an earlier try got
     * through.
     */
    default boolean isBetterLostThanDoubled() {
        return false;
    }

    /** Whether members are waiting for the post, so that it goes before the boards that timers have changed. */
    default boolean isUrgent() {
        return false;
    }
}
