package parlour.mastermind.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.game.Seat;

/** Everything about a round that the channel may know. It cannot leak the secret, since it never holds it. */
public record Sheet(Setup setup, Optional<Seat> maker, List<Row> rows, Phase phase) {
    public Sheet {
        rows = List.copyOf(rows);
    }

    static Sheet blank(Setup setup, boolean botMakesCode) {
        return new Sheet(
                setup, botMakesCode ? Optional.empty() : Optional.of(Seat.FIRST), List.of(), Phase.AWAITING_CODE);
    }

    public Shape shape() {
        return setup.shape();
    }

    public int guessesLeft() {
        return setup.guesses() - rows.size();
    }

    public boolean isMaker(Seat seat) {
        return maker.equals(Optional.of(seat));
    }

    public Optional<Row> lastRow() {
        return rows.isEmpty() ? Optional.empty() : Optional.of(rows.get(rows.size() - 1));
    }

    /** Those who have guessed, in the order of their first guesses. */
    public List<Seat> breakers() {
        return rows.stream().map(Row::by).distinct().toList();
    }

    Sheet with(Row row) {
        return new Sheet(
                setup, maker, Stream.concat(rows.stream(), Stream.of(row)).toList(), phase);
    }

    Sheet in(Phase next) {
        return new Sheet(setup, maker, rows, next);
    }
}
