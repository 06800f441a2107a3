package parlour.engine;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.lang3.ObjectUtils;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.rules.Chance;
import parlour.rules.Closure;
import parlour.rules.Fact;
import parlour.rules.State;
import parlour.rules.Wait;
import parlour.store.Database;
import parlour.store.StorageException;
import parlour.text.Trace;

/**
 * Keeps games moving when players do not. Deadlines live in the database, and run only while the players can play:
 * after any time in which they could not, the wait starts anew. The exception is a game without a board,
 * which ends with its day whatever happens. One thread serves them.
 */
public final class Deadlines {
    private static final Logger LOG = LoggerFactory.getLogger(Deadlines.class);
    private static final int MOST_AT_ONCE = 200;

    /** How long a paused or failing game is left before it is looked at again. */
    private static final Duration RECHECK = Duration.ofSeconds(15);

    /**
     * How long a game may be {@link Reach#BARRED} past its deadline, or {@link Reach#RESTING}, before it is abandoned.
     * An outage does not count.
     */
    private static final Duration LONGEST_BAR = Duration.ofDays(7);

    /**
     * The least time that a long wait has left after a pause. It is not renewed in full, or daily restarts would keep
     * an idle game for ever.
     */
    private static final Duration GRACE = Duration.ofMinutes(15);

    /**
     * The grace time where a board can be edited only with a press's interaction token. The wait has to end before that
     * token expires.
     */
    private static final Duration GRACE_WITHIN_A_TOKEN = Duration.ofMinutes(10);

    /** A board that goes out within this time of its turn's start is not late. */
    private static final Duration PROMPT = Duration.ofSeconds(1);

    private final Database database;
    private final Function<Handle, Transaction> transactions;
    private final Clock clock;
    private final Chance chance;
    private long outagesHandled;

    /** A game that was due. Either it has changed, or a computer is to move and the caller must run {@link #think}. */
    public record Woken(StoredGame<?> game, boolean needsThought) {}

    Deadlines(Database database, Function<Handle, Transaction> transactions, Clock clock, Chance chance) {
        this.database = database;
        this.transactions = transactions;
        this.clock = clock;
        this.chance = chance;
    }

    /** Has the running games in these places start their waits anew, as soon as they can be played. */
    public void renew(Scope affected) {
        database.write(sql -> {
            Timers.pauseAll(
                    sql,
                    affected.games(sql, database.shards(), "ended_at IS NULL AND parent_id <> 0")
                            .map(GameRow::id)
                            .toList(),
                    clock.instant());
            return true;
        });
    }

    /**
     * Serves the games that were due by that time, and returns those that changed or need thought.
     *
     * @param reach whether members can play the game of that id, in that place
     */
    public List<Woken> serve(Instant dueBy, BiFunction<Long, Place, Reach> reach) {
        if (database.outages() != outagesHandled) {
            renewAfterOutage();
        }
        List<GameRow> due = database.read(sql -> GameRow.where(
                sql,
                "ended_at IS NULL AND wake_at <= ? AND " + database.shards().condition() + " ORDER BY wake_at LIMIT ?",
                dueBy.toEpochMilli(),
                MOST_AT_ONCE));
        List<CompletableFuture<Optional<Woken>>> served =
                due.stream().map(row -> wake(row, dueBy, reach)).toList();
        return served.stream().flatMap(game -> game.join().stream()).toList();
    }

    /**
     * Works out the computer's move on the calling thread, and makes it unless the game has changed meanwhile. Any
     * thread may call this. If none does, the game is woken again a little later.
     */
    public <S extends State> Optional<StoredGame<S>> think(StoredGame<S> asked) {
        Fact<S> move = asked.rules().timeOut(asked.state(), chance);
        return database.write(sql -> transactions
                .apply(sql)
                .find(asked.rules(), asked.id())
                .flatMap(game -> {
                    if (game.facts() == asked.facts()) {
                        return Optional.of(transactions.apply(sql).appendLoaded(game, move));
                    }
                    if (game.state().waiting().equals(asked.state().waiting())) {
                        Timers.snooze(sql, game.id(), clock.instant());
                    }
                    return Optional.empty();
                }));
    }

    /** Whether a turn or a window has been running for long enough that a board which shows it only now is late. */
    public boolean isTurnUnderWay(StoredGame<?> game) {
        Wait wait = game.state().waiting();
        Instant began = game.countdown().deadline().minus(wait.limit());
        return !game.state().isOver()
                && (wait.on().isPresent() || wait.isWindow())
                && began.plus(PROMPT).isBefore(clock.instant());
    }

    /**
     * Gives the player on turn their whole time again, if the game is still at that revision. It is for a board that
     * comes late. Completes on the writer, with the game as it then stands.
     */
    public <S extends State> CompletableFuture<StoredGame<S>> restartTurn(StoredGame<S> late) {
        return database.writeLater(sql -> {
            StoredGame<S> game =
                    transactions.apply(sql).find(late.rules(), late.id()).orElseThrow();
            if (game.revision() != late.revision()) {
                return game;
            }
            StoredGame<S> restarted =
                    game.with(game.countdown().renew(game.state().waiting(), clock.instant(), GRACE), true);
            Timers.update(sql, restarted);
            return restarted;
        });
    }

    /**
     * Restarts every wait after a database outage. After a bug it is not tried again until the next outage, or one bad
     * statement would stop every timer.
     */
    private void renewAfterOutage() {
        try {
            renew(Scope.EVERYWHERE);
        } catch (StorageException failure) {
            if (failure.isOutage()) {
                throw failure;
            }
            LOG.error("Bug while restarting the waits: {}", Trace.of(failure));
        }
        outagesHandled = database.outages();
    }

    private CompletableFuture<Optional<Woken>> wake(GameRow row, Instant dueBy, BiFunction<Long, Place, Reach> reach) {
        return CompletableFuture.completedFuture(row.place())
                .thenApply(place -> place.hasBoard() ? reach.apply(row.id(), place) : Reach.OPEN)
                .thenCompose(open -> database.writeLater(
                        sql -> transactions.apply(sql).find(row.id()).flatMap(game -> wake(sql, game, dueBy, open))))
                .exceptionallyCompose(failure -> putOff(row.id(), requireNonNull(failure.getCause())));
    }

    private <S extends State> Optional<Woken> wake(Handle sql, StoredGame<S> game, Instant dueBy, Reach reach) {
        Instant now = clock.instant();
        Countdown countdown = game.countdown();
        if (game.state().isOver() || countdown.wakeAt().isAfter(dueBy)) {
            return Optional.empty(); // A move came in between.
        }
        if (reach == Reach.BARRED && now.isAfter(countdown.deadline().plus(LONGEST_BAR))) {
            return Optional.of(abandon(sql, game));
        }
        if (reach == Reach.RESTING) {
            return rest(sql, game, now);
        }
        if (reach == Reach.OUTAGE) {
            Timers.extend(sql, game.id(), now);
        }
        if (reach != Reach.OPEN) {
            Timers.pause(sql, game.id(), now.plus(RECHECK));
            return Optional.empty();
        }
        boolean due = !countdown.paused() && !countdown.deadline().isAfter(dueBy);
        if (due && game.state().waiting().thinking()) {
            Timers.snooze(sql, game.id(), now.plus(RECHECK));
            return Optional.of(new Woken(game, true));
        }
        if (due) {
            return Optional.of(new Woken(
                    transactions.apply(sql).appendLoaded(game, game.rules().timeOut(game.state(), chance)), false));
        }

        Countdown next =
                countdown.paused() ? countdown.renew(game.state().waiting(), now, graceOf(game)) : countdown.remind();
        if (countdown.paused() && next.deadline().equals(countdown.deadline())) {
            // Its board is still right, and repainting thousands after a restart would take minutes.
            Timers.resume(sql, game.id(), next.wakeAt());
            return Optional.empty();
        }
        // A reminder is a message of its own, and changes nothing on the board.
        StoredGame<S> changed = game.with(next, countdown.paused());
        Timers.update(sql, changed);
        return Optional.of(new Woken(changed, false));
    }

    private <S extends State> Woken abandon(Handle sql, StoredGame<S> game) {
        return new Woken(transactions.apply(sql).appendLoaded(game, game.rules().close(Closure.ABANDONED)), false);
    }

    /** Pauses the game until {@link #wake(long)}, or ends it if nothing has happened in it for a week. */
    private <S extends State> Optional<Woken> rest(Handle sql, StoredGame<S> game, Instant now) {
        if (!game.countdown().paused() && now.isBefore(game.countdown().deadline())) {
            // Only a reminder was due. Look again at the deadline, and pause then if the board still cannot be edited.
            Timers.snooze(sql, game.id(), game.countdown().deadline());
            return Optional.empty();
        }
        Instant waitBegan =
                game.countdown().deadline().minus(game.state().waiting().limit());
        Instant end = ObjectUtils.max(GameRow.lastFactOf(sql, game), waitBegan).plus(LONGEST_BAR);
        if (now.isBefore(end)) {
            Timers.pause(sql, game.id(), end);
            return Optional.empty();
        }
        return Optional.of(abandon(sql, game));
    }

    /**
     * The least time that a paused game gets when it resumes. Where the board needs a press to be edited, that is its
     * whole wait, unless the wait is a time limit with a result at its end.
     */
    private static <S extends State> Duration graceOf(StoredGame<S> game) {
        if (game.place().can(Place.Ability.EDIT_LATER)) {
            return GRACE;
        }
        return game.rules().finishNow(game.state()).isPresent()
                ? GRACE_WITHIN_A_TOKEN
                : game.state().waiting().limit();
    }

    /** Has the next tick look at a paused game, which gives it a fresh turn. */
    public CompletableFuture<?> wake(long game) {
        return database.writeLater(sql -> Timers.wakeIfPaused(sql, game, clock.instant()));
    }

    /**
     * Pauses a game whose timer failed, to be tried again shortly, so that one broken game does not hold up the others.
     */
    private CompletableFuture<Optional<Woken>> putOff(long game, Throwable failure) {
        if (!(failure instanceof StorageException storage && storage.isOutage())) {
            LOG.error("The timer of game {} failed: {}", game, Trace.of(failure));
        }
        return database.writeLater(sql -> {
                    Timers.pause(sql, game, clock.instant().plus(RECHECK));
                    return Optional.<Woken>empty();
                })
                .exceptionally(stillFailing -> Optional.empty());
    }
}
