package parlour.mastermind.rules;

import parlour.game.Decision;

/**
 * The options of a game.
 *
 * @param level matters only when the bot is the breaker
 */
public record Setup(Mode mode, Shape shape, int guesses, boolean hints, Level level) {
    public static final int MOST_GUESSES = 20;

    public static Decision<Integer> checkGuesses(int guesses) {
        return guesses >= 1 && guesses <= MOST_GUESSES
                ? Decision.accept(guesses)
                : Decision.refuse("mastermind.guesses-range", 1, MOST_GUESSES);
    }

    /** The same again, except that after a code of the bot's, a member makes the next. */
    public Setup nextRound() {
        return new Setup(mode == Mode.QUICK ? Mode.CHANNEL : mode, shape, guesses, hints, level);
    }
}
