package parlour.table;

import java.util.Optional;
import parlour.game.Refusal;
import parlour.game.State;

/** What came of a move: the game as it now stands, and the reason if the move was refused. */
public record Outcome<S extends State>(Table<S> table, Optional<Refusal> refusal) {
    static <S extends State> Outcome<S> accepted(Table<S> table) {
        return new Outcome<>(table, Optional.empty());
    }

    static <S extends State> Outcome<S> refused(Table<S> table, Refusal refusal) {
        return new Outcome<>(table, Optional.of(refusal));
    }
}
