package parlour.game;

/**
 * How one player did in a finished game.
 *
 * @param role the part played, in the game's own stored words
 * @param place 1 for a winner; places may be shared
 * @param score the game's own measure, such as guesses used or sticks left
 * @param ranked whether the result may count in standings
 */
public record Result(Seat seat, String role, int place, int score, boolean ranked) {}
