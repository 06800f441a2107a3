package parlour.engine;

import org.jdbi.v3.core.Handle;

/**
 * What else changes when a game ends with results. It runs within the transaction of the game's last fact, so each
 * game counts exactly once. It must be quick: other games wait behind it.
 */
@FunctionalInterface
public interface Aftermath {
    void follow(Handle sql, Finished game);
}
