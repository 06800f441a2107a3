package parlour.mastermind.rules;

/**
 * The answer to a guess.
 *
 * @param exact pegs of the right colour in the right place
 * @param misplaced further pegs whose colour the code has elsewhere
 */
public record Marks(int exact, int misplaced) {}
