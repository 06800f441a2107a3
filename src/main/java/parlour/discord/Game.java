package parlour.discord;

import java.util.Optional;
import java.util.stream.Stream;
import parlour.game.Career;
import parlour.game.Decision;
import parlour.text.Language;

/** A game, as game nights and standings see it. Its name on their buttons and choices is {@code <kind>.label}. */
public interface Game extends Feature {
    String kind();

    /** Starts it with no options given, and answers with its board. */
    Decision<?> startUsual(Responder host);

    /** The lines of a member's record that only this game has. */
    Stream<String> recordOf(Career career, Language language);

    /** Whether members take turns at making what the others solve. */
    default boolean takesTurnsAsMaker() {
        return false;
    }

    /** The game as a daily puzzle, if it can be one. */
    default Optional<Solo> daily() {
        return Optional.empty();
    }
}
