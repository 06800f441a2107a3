package parlour.engine;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Rules;
import parlour.rules.State;

/**
 * Changes to several games, which are stored all or none. It is used on the database's writer, so nothing slow may be
 * done with it. A board changes only if it is told to.
 */
public interface Transaction {
    Instant now();

    /** For rows of a feature's own, which are stored with its games. */
    Handle sql();

    /** An id for a game that no interaction starts. It is far below any of Discord's. */
    long newId();

    /** The running games in a channel, by table. */
    List<StoredGame<?>> running(long channel);

    <S extends State> List<StoredGame<S>> running(Rules<S> rules, long channel);

    /** If it is to be the channel's own and one is running, the outcome is a refusal with that game. */
    <S extends State> Outcome<S> open(NewGame<S> game, long id, Place place);

    Instant startOf(StoredGame<?> game);

    /** The game as it stands by now. */
    <S extends State> StoredGame<S> reload(StoredGame<S> game);

    /** Makes a member's move in the game, as that stands by now. A finished game refuses every move. */
    <S extends State> Outcome<S> play(StoredGame<S> game, long member, Move<S> move);

    /** Adds the fact, if there is one for the game as it stands by now, and the game is not over. */
    <S extends State> StoredGame<S> change(StoredGame<S> game, Function<S, Optional<Fact<S>>> fact);

    default <S extends State> StoredGame<S> append(StoredGame<S> game, Fact<S> fact) {
        return change(game, state -> Optional.of(fact));
    }

    /** Adds a game to the series of an earlier one. */
    void noteRematch(long game, long of);

    /** After the commit, brings the game's board up to date, or posts it. Boards are posted in the order given. */
    void show(StoredGame<?> game);

    /** After the commit, and after those that are shown, posts the board anew at the bottom of its channel. */
    void moveDown(StoredGame<?> game);

    /** The action must not block. */
    void afterCommit(Runnable action);
}
