package parlour.discord.board;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.discord.work.Failures;
import parlour.discord.work.WorkerPool;
import parlour.engine.Deadlines;
import parlour.engine.Place;
import parlour.engine.Reach;
import parlour.engine.Scope;

/**
 * Serves the games' deadlines, and retries their boards. Only one thread may call {@link #tick}; any may call {@link
 * #reopen} and {@link #close}.
 */
public final class DeadlineLoop {
    private final Deadlines deadlines;
    private final BoardPublisher publisher;
    private final WorkerPool solvers;
    private final BooleanSupplier wasSuspended;
    private final Clock clock;

    /**
     * Places that wait to be reopened or closed. A chore stays queued through a database outage, and no deadline in its
     * places is served until it is done.
     */
    private final Queue<Chore> chores = new ConcurrentLinkedQueue<>();

    private final List<Long> putToRest = new ArrayList<>();

    private record Chore(Scope places, Consumer<Scope> work) {}

    public DeadlineLoop(
            Deadlines deadlines,
            BoardPublisher publisher,
            WorkerPool solvers,
            BooleanSupplier wasSuspended,
            Clock clock) {
        this.deadlines = deadlines;
        this.publisher = publisher;
        this.solvers = solvers;
        this.wasSuspended = wasSuspended;
        this.clock = clock;
    }

    /** Restarts the waits and updates the boards in places where members could not play for a time. */
    public void reopen(Scope places) {
        chores.add(new Chore(places, deadlines::renew));
        chores.add(new Chore(places, publisher::catchUp));
    }

    public void close(Scope gone) {
        chores.add(new Chore(gone, publisher::close));
    }

    /**
     * Does the chores, serves what is due and retries boards.
     *
     * @param connected whether any shard is connected. With none, no deadline is served, but requests may still get
     *     through
     * @param reach whether the gateway's view of a place lets members play there
     */
    public void tick(boolean connected, Function<Place, Reach> reach) {
        // Read the time before checking for a suspension. Otherwise a suspension between the two would time turns out
        // before they are renewed.
        Instant now = clock.instant();
        if (wasSuspended.getAsBoolean()) {
            reopen(Scope.EVERYWHERE);
        }
        while (!chores.isEmpty()) {
            Chore chore = chores.element();
            Failures.containBugs(() -> chore.work().accept(chore.places()));
            chores.remove();
        }
        if (connected) {
            Failures.containBugs(() -> deadlines
                    .serve(now, (game, place) -> reach(game, place, reach.apply(place)))
                    .forEach(this::follow));
            // Wakes each game whose board got a token from a press just as the game was being put to rest.
            putToRest.stream()
                    .filter(publisher::hasToken)
                    .forEach(game -> deadlines.wake(game).join());
            putToRest.clear();
        }
        publisher.retryUnfinished();
    }

    private Reach reach(long game, Place place, Reach byGateway) {
        if (chores.stream().anyMatch(chore -> chore.places().places().test(place))) {
            return Reach.OUTAGE;
        }
        if (byGateway == Reach.OPEN && !place.can(Place.Ability.EDIT_LATER) && !publisher.hasToken(game)) {
            putToRest.add(game);
            return Reach.RESTING;
        }
        return byGateway == Reach.OPEN && publisher.holdsTimer(game) ? Reach.BARRED : byGateway;
    }

    /**
     * Shows a game that a deadline has changed, or has a computer's move worked out. A computer's move that fails, or
     * finds the pool full, is asked for again a little later.
     */
    private void follow(Deadlines.Woken woken) {
        if (woken.needsThought()) {
            solvers.offer(() -> Failures.containBugs(
                    "the computer's move in game " + woken.game().id(),
                    () -> deadlines.think(woken.game()).ifPresent(publisher::follow)));
        } else {
            Failures.containBugs(() -> publisher.follow(woken.game()));
        }
    }
}
