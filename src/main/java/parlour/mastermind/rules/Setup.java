package parlour.mastermind.rules;

import parlour.game.Decision;

/** The options of a round. */
public record Setup(Shape shape, int guesses) {
    public static final int MOST_GUESSES = 20;
    public static final Setup CLASSIC = new Setup(Shape.CLASSIC, MOST_GUESSES);

    public static Decision<Setup> of(Shape shape, int guesses) {
        return guesses >= 1 && guesses <= MOST_GUESSES
                ? Decision.accept(new Setup(shape, guesses))
                : Decision.refuse("mastermind.guesses-range", 1, MOST_GUESSES);
    }
}
