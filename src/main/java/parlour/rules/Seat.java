package parlour.rules;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A place at a game, numbered from 0 in order of arrival. Facts name seats, so that they hold no member ids. */
public record Seat(@JsonValue int number) {
    public static final Seat FIRST = new Seat(0);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Seat {
        if (number < 0) {
            throw new IllegalArgumentException("Seats count from 0, not " + number);
        }
    }

    /** The number of seats in a game that had {@code seats} of them before a fact named this one. */
    public int countedWith(int seats) {
        return Math.max(seats, number + 1);
    }
}
