package parlour.engine;

import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** The statements that change a game's countdown. */
final class Timers {
    private Timers() {}

    /** Stores the game's counters and countdown. */
    static void update(Handle sql, StoredGame<?> game) {
        Countdown countdown = game.countdown();
        sql.execute(
                "UPDATE game SET facts = ?, revision = ?, deadline = ?, wake_at = ?, reminded = ?, paused = ?"
                        + " WHERE id = ?",
                game.facts(),
                game.revision(),
                countdown.deadline().toEpochMilli(),
                countdown.wakeAt().toEpochMilli(),
                countdown.reminded(),
                countdown.paused(),
                game.id());
    }

    /** Pauses a game until it is next looked at. Its board need not change. */
    static void pause(Handle sql, long game, Instant until) {
        sql.execute("UPDATE game SET paused = TRUE, wake_at = ? WHERE id = ?", until.toEpochMilli(), game);
    }

    /** Postpones the game's deadline to {@code until}. A later deadline is left alone. */
    static void extend(Handle sql, long game, Instant until) {
        long time = until.toEpochMilli();
        sql.execute("UPDATE game SET deadline = ? WHERE id = ? AND deadline < ?", time, game, time);
    }

    static void resume(Handle sql, long game, Instant wakeAt) {
        sql.execute("UPDATE game SET paused = FALSE, wake_at = ? WHERE id = ?", wakeAt.toEpochMilli(), game);
    }

    /** Puts off the next wake-up, without pausing the countdown. */
    static void snooze(Handle sql, long game, Instant until) {
        sql.execute("UPDATE game SET wake_at = ? WHERE id = ?", until.toEpochMilli(), game);
    }
}
