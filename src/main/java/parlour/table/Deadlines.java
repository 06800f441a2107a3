package parlour.table;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.game.Chance;
import parlour.game.State;
import parlour.store.Database;
import parlour.store.StorageException;

/**
 * Keeps games moving when players do not. Deadlines live in the database, and run only while the players can play:
 * after any time in which they could not, the wait starts anew. For use by one thread.
 */
public final class Deadlines {
    private static final Logger LOG = LoggerFactory.getLogger(Deadlines.class);
    private static final int MOST_AT_ONCE = 200;

    /** How long a paused or failing game is left before it is looked at again. */
    private static final Duration RECHECK = Duration.ofSeconds(15);

    private final Database database;
    private final Ledger ledger;
    private final Clock clock;
    private final Chance chance;
    private long outagesMadeGood;

    Deadlines(Database database, Ledger ledger, Clock clock, Chance chance) {
        this.database = database;
        this.ledger = ledger;
        this.clock = clock;
        this.chance = chance;
    }

    /** Has the running games in these places start their waits anew, as soon as they can be played. */
    public void renew(Predicate<Place> affected) {
        database.write(sql -> {
            List<GameRow> rows = GameRow.where(sql, "ended_at IS NULL");
            rows.stream()
                    .filter(row -> affected.test(row.place()))
                    .forEach(row -> ledger.pause(sql, row.id(), clock.instant()));
            return rows;
        });
    }

    /**
     * Serves the games that are due, and returns those that changed.
     *
     * @param playable whether members can see and play a game in that place just now
     */
    public List<Table<?>> serve(Predicate<Place> playable) {
        if (database.outages() != outagesMadeGood) {
            renew(anywhere -> true);
            outagesMadeGood = database.outages();
        }
        List<GameRow> due = database.read(sql -> GameRow.where(
                sql, "ended_at IS NULL AND wake_at <= ? ORDER BY wake_at LIMIT ?", clock.millis(), MOST_AT_ONCE));
        List<CompletableFuture<Optional<Table<?>>>> served = due.stream()
                .map(row -> wake(row.id(), playable.test(row.place())))
                .toList();
        return served.stream().flatMap(game -> game.join().stream()).toList();
    }

    private CompletableFuture<Optional<Table<?>>> wake(long game, boolean playable) {
        return database.writeLater(sql ->
                        wake(sql, ledger.load(sql, GameRow.byId(sql, game).orElseThrow()), playable))
                .exceptionallyCompose(failure -> setAside(game, failure));
    }

    private <S extends State> Optional<Table<?>> wake(Handle sql, Table<S> table, boolean playable) {
        Instant now = clock.instant();
        Countdown countdown = table.countdown();
        if (table.state().isOver() || countdown.wakeAt().isAfter(now)) {
            return Optional.empty(); // A move came in between.
        }
        if (!playable) {
            ledger.pause(sql, table.id(), now.plus(RECHECK));
            return Optional.empty();
        }
        if (!countdown.paused() && !countdown.deadline().isAfter(now)) {
            return Optional.of(ledger.append(sql, table, table.rules().timeOut(table.state(), chance), now));
        }
        Table<S> changed =
                table.with(countdown.paused() ? countdown.renew(table.state().waiting(), now) : countdown.remind());
        ledger.update(sql, changed);
        return Optional.of(changed);
    }

    /** One broken game must not hold up the others. If the database itself fails, so does this. */
    private CompletableFuture<Optional<Table<?>>> setAside(long game, Throwable failure) {
        if (!(failure instanceof StorageException)) {
            LOG.error("The timer of game {} failed", game, failure);
        }
        return database.writeLater(sql -> {
                    ledger.pause(sql, game, clock.instant().plus(RECHECK));
                    return Optional.<Table<?>>empty();
                })
                .exceptionally(stillFailing -> Optional.empty());
    }
}
