package parlour.rules;

import java.util.OptionalInt;

/**
 * One line of a scoreboard.
 *
 * @param gained what the last game or round added, if they played in it
 */
public record Score(int place, Seat seat, int points, int wins, int games, OptionalInt gained) {
    public Score inPlace(int number) {
        return new Score(number, seat, points, wins, games, gained);
    }
}
