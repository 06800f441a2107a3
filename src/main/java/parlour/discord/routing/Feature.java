package parlour.discord.routing;

/** Something that members can use: a game, say, or {@code /help}. Its constructor starts no work. */
@FunctionalInterface
public interface Feature {
    /** Declares its commands, buttons, settings and stored data. */
    void addTo(Routes routes);

    /** Starts its background work. Called once, after every feature has been added and before the bot logs in. */
    default void start() {}
}
