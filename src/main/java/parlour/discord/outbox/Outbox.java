package parlour.discord.outbox;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jdbi.v3.core.Handle;
import parlour.discord.background.Jobs;
import parlour.discord.background.Servers;
import parlour.discord.rest.RequestBudget;
import parlour.discord.work.PendingWork;
import parlour.discord.work.WorkerPool;
import parlour.store.Database;

/**
 * Sends every post that answers no command. A row is stored in the same transaction as the change that calls for the
 * post, and the process that owns its server tries it until it has a {@link Delivery}. So it goes out once, even if the
 * process dies.
 */
public final class Outbox {
    /**
     * How many posts of one kind may be under way at once. The request budget sets the pace, and this limit keeps most
     * of JDA's threads free for answers.
     */
    private static final int MOST_UNDER_WAY = 20;

    private static final int TRIES_WITHIN_A_NONCE = 4;
    private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(10);

    private final Map<String, PostKind> kinds = new HashMap<>();
    private final Set<OutboxRow> underWay = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean lookQueued = new AtomicBoolean();
    private final Database database;
    private final Sender sender;
    private final Jobs jobs;
    private final Servers servers;
    private final WorkerPool pool;
    private final PendingWork pending;
    private final Clock clock;

    /** Posts are drawn on {@code pool}. */
    public Outbox(
            Database database,
            Sender sender,
            Jobs jobs,
            Servers servers,
            WorkerPool pool,
            PendingWork pending,
            Clock clock) {
        this.database = database;
        this.sender = sender;
        this.jobs = jobs;
        this.servers = servers;
        this.pool = pool;
        this.pending = pending;
        this.clock = clock;
    }

    /** Adds a kind of post. Call it before connecting. */
    public void register(PostKind kind) {
        Validate.isTrue(kinds.putIfAbsent(kind.name(), kind) == null, "The post %s is given twice", kind.name());
    }

    public void start() {
        jobs.everyTick(this::sendWhatIsDue);
    }

    /** Within a write, has the post sent once that is committed. A post that is waiting already is not doubled. */
    public void add(Handle sql, OutboxRow row) {
        add(sql, row, Duration.ZERO);
    }

    /** Adds a post that is to follow other messages, and so waits for {@code delay}. */
    public void add(Handle sql, OutboxRow row, Duration delay) {
        row.insert(sql, clock.instant().plus(delay));
        database.afterCommit(this::lookSoon);
    }

    /** Adds a post that may have gone out since that time, and so has to be looked for first. */
    public void addUnsure(Handle sql, OutboxRow row, Instant since) {
        add(sql, row);
        row.setTriedAt(sql, since);
    }

    /**
     * Edits a post that has gone out, and returns at once.
     *
     * @param afterwards is told whether the edit is settled: it was made, or is refused for good. It must not block
     */
    public void edit(
            long channel, long id, MessageCreateData message, Function<Boolean, CompletableFuture<?>> afterwards) {
        pending.track("edit a post", sender.edit(channel, id, message).thenCompose(afterwards::apply));
    }

    /** Deletes a post that a newer one has replaced, and returns at once. If that fails, the post stays. */
    public void remove(long channel, long id) {
        pending.track("remove a post", sender.remove(channel, id));
    }

    private void lookSoon() {
        if (lookQueued.compareAndSet(false, true) && !pool.offer(this::look)) {
            lookQueued.set(false);
        }
    }

    private void look() {
        lookQueued.set(false);
        sendWhatIsDue();
    }

    /**
     * Starts sending the rows that are due. A channel has one post of a kind under way at a time, so a slow channel
     * cannot hold up the others.
     */
    private synchronized void sendWhatIsDue() {
        // Copied before reading, or a post that ends in between would be both due and no longer under way.
        List<OutboxRow> busy = List.copyOf(underWay);
        Instant now = clock.instant();
        for (String name : database.read(sql -> OutboxRow.kindsDue(sql, database.shards(), now))) {
            Set<Long> channels = busy.stream()
                    .filter(row -> row.kind().equals(name))
                    .map(OutboxRow::channel)
                    .collect(Collectors.toCollection(HashSet::new));
            for (OutboxRow.Due due :
                    database.read(sql -> OutboxRow.due(sql, database.shards(), name, now, 4 * MOST_UNDER_WAY))) {
                if (channels.size() < MOST_UNDER_WAY && channels.add(due.row().channel())) {
                    begin(due, now);
                }
            }
        }
    }

    /**
     * Starts one try at a post. The try is recorded before anything is sent, so that if it is cut short, the next try
     * looks for its message first.
     */
    private void begin(OutboxRow.Due due, Instant now) {
        OutboxRow row = due.row();
        Duration pause = ObjectUtils.min(FIRST_RETRY.multipliedBy(1L << Math.min(due.tries(), 10)), LONGEST_RETRY);
        underWay.add(row);
        CompletableFuture<?> noted = database.writeLater(sql -> row.beginTry(sql, now, now.plus(pause)));
        pending.track(
                "post in channel " + row.channel(),
                noted.thenComposeAsync(done -> send(due), pool)
                        .exceptionallyCompose(Outbox::unlessTurnedAway)
                        .whenComplete((done, failure) -> {
                            underWay.remove(row);
                            if (!noted.isCompletedExceptionally()) {
                                lookSoon();
                            }
                        }));
    }

    /**
     * Ignores a failure that only means that the pool is full, or is stopping with the bot. The row waits for its next
     * try.
     */
    private static CompletableFuture<Integer> unlessTurnedAway(Throwable failure) {
        return ExceptionUtils.indexOfType(failure, RejectedExecutionException.class) >= 0
                ? CompletableFuture.completedFuture(0)
                : CompletableFuture.failedFuture(failure);
    }

    private CompletableFuture<Integer> send(OutboxRow.Due due) {
        OutboxRow row = due.row();
        if (servers.hasRemovedTheBot(row.guild())) {
            return database.writeLater(row::delete);
        }
        if (!servers.isUp(row.guild())) {
            return CompletableFuture.completedFuture(0);
        }
        PostKind kind = requireNonNull(kinds.get(row.kind()), row.kind());
        if (kind.isBetterLostThanDoubled()
                && isPastItsNonce(due)
                && !servers.mayReadHistory(row.guild(), row.channel())) {
            return database.writeLater(row::delete);
        }
        RequestBudget.Priority priority =
                kind.isUrgent() ? RequestBudget.Priority.PING : RequestBudget.Priority.BACKGROUND;
        return kind.draw(row)
                .map(draft -> sender.post(due, draft, priority)
                        .thenCompose(delivery -> database.writeLater(sql -> {
                            int deleted = row.delete(sql);
                            draft.afterwards().accept(sql, delivery);
                            return deleted;
                        })))
                .orElseGet(() -> database.writeLater(row::delete));
    }

    /**
     * Whether Discord may have forgotten the first try's nonce. {@link #TRIES_WITHIN_A_NONCE} retries take about a
     * minute.
     */
    private boolean isPastItsNonce(OutboxRow.Due due) {
        return due.tries() > TRIES_WITHIN_A_NONCE
                || due.triedAt()
                        .filter(clock.instant().minus(Duration.ofMinutes(1))::isAfter)
                        .isPresent();
    }
}
