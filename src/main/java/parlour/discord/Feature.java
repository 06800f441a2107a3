package parlour.discord;

/** Something that members can use: a game, say, or {@code /help}. */
@FunctionalInterface
public interface Feature {
    void addTo(Routes routes);
}
