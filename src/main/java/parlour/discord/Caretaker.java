package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildAvailableEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.GuildReadyEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.SessionDisconnectEvent;
import net.dv8tion.jda.api.events.session.SessionRecreateEvent;
import net.dv8tion.jda.api.events.session.SessionResumeEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.utils.MiscUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.store.StorageException;
import parlour.table.Deadlines;
import parlour.table.Place;
import parlour.table.Reach;
import parlour.table.Scope;
import parlour.table.Table;
import parlour.text.Trace;

/**
 * Looks after games between moves: serves their deadlines, retries their boards, and follows which channels and
 * servers can be reached. All its work is done on one thread.
 */
final class Caretaker extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Caretaker.class);
    private static final Duration TICK = Duration.ofMillis(200);

    /** Discord asks for a quick reconnect every so often. Those cost no player their turn, and renew nothing. */
    private static final Duration HICCUP = Duration.ofSeconds(5);

    private final Deadlines deadlines;
    private final Publisher publisher;
    private final Workers solvers;
    private final Clock clock;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Workers.daemons("caretaker"));

    /** Chores stay here until they succeed, so a failing database loses none. No deadline is served before them. */
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();

    private final Map<Integer, JDA> connected = new ConcurrentHashMap<>();
    private final Map<Integer, Instant> disconnectedAt = new ConcurrentHashMap<>();
    private final List<Runnable> checks = new CopyOnWriteArrayList<>();
    private final List<Runnable> serverWatchers = new CopyOnWriteArrayList<>();
    private boolean failing;

    /** By the real clock, since it measures this process and not the games. */
    private long lastTick = Long.MAX_VALUE;

    Caretaker(Deadlines deadlines, Publisher publisher, Workers solvers, Clock clock) {
        this.solvers = solvers;
        this.deadlines = deadlines;
        this.publisher = publisher;
        this.clock = clock;
    }

    void everyTick(Runnable check) {
        checks.add(check);
    }

    void onServersChanged(Runnable watcher) {
        serverWatchers.add(watcher);
    }

    void start() {
        var unused = thread.scheduleWithFixedDelay(this::tick, 0, TICK.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Does at once what the next tick would, and returns when that is done. */
    void tickNow() {
        CompletableFuture.runAsync(this::tick, thread).join();
    }

    /** Lets a tick that is under way finish, and starts no other. */
    void stop() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(thread::shutdown, thread).join();
        }
    }

    private void tick() {
        if (System.currentTimeMillis() - lastTick > HICCUP.toMillis()) {
            // The process was suspended, and JDA has yet to find out that it missed anything.
            reopen(Scope.EVERYWHERE);
        }
        try {
            publisher.takeLostPlaces().forEach(lost -> close(Scope.within(lost.guild(), lost::equals)));
            while (!chores.isEmpty()) {
                attempt(chores.element());
                chores.remove();
            }
            if (!connected.isEmpty()) {
                attempt(() -> deadlines.serve(this::reach).forEach(game -> attempt(() -> follow(game))));
                checks.forEach(Caretaker::attempt);
            }
            attempt(publisher::tend);
            failing = false;
        } catch (StorageException failure) {
            if (!failing) {
                LOG.error("Timers are waiting for the database: {}", failure.getMessage());
            }
            failing = true;
        }
        lastTick = System.currentTimeMillis();
    }

    /** A failing database is for the next tick to try again. Anything else must stop neither this tick nor the next. */
    private static void attempt(Runnable work) {
        try {
            work.run();
        } catch (StorageException failure) {
            throw failure;
        } catch (RuntimeException | Error bug) {
            LOG.error("Bug while looking after games: {}", Trace.of(bug));
        }
    }

    private void follow(Deadlines.Woken game) {
        if (game.needsThought()) {
            solvers.offer(() -> think(game.table()));
        } else {
            publisher.refresh(game.table());
        }
    }

    private void think(Table<?> game) {
        try {
            deadlines.think(game).ifPresent(publisher::refresh);
        } catch (RuntimeException failure) {
            LOG.error("The computer could not move in game {}, and will try again: {}", game.id(), Trace.of(failure));
        }
    }

    Optional<Guild> guild(long id) {
        return connected.values().stream()
                .map(shard -> shard.getGuildById(id))
                .filter(Objects::nonNull)
                .findAny();
    }

    Membership membership(long guild) {
        return connected.values().stream()
                .filter(shard -> serves(shard, guild))
                .findAny()
                .map(shard -> Wire.isMemberOf(guild, shard) ? Membership.MEMBER : Membership.REMOVED)
                .orElse(Membership.UNKNOWN);
    }

    private Reach reach(long game, Place place) {
        Guild guild = guild(place.guild()).orElse(null);
        if (guild == null || !chores.isEmpty()) {
            return Reach.OUTAGE;
        }
        // An archived thread is not in the cache, nor is a deleted channel. For those, a failing board tells.
        GuildChannel channel = guild.getGuildChannelById(place.channel());
        boolean barred = publisher.isFailing(game)
                || (channel != null && !Access.missing(channel).isEmpty());
        return barred ? Reach.BARRED : Reach.OPEN;
    }

    @Override
    public void onStatusChange(StatusChangeEvent event) {
        publisher.sendThrough(event.getJDA());
    }

    @Override
    public void onReady(ReadyEvent event) {
        startAfresh(event.getJDA());
    }

    @Override
    public void onSessionRecreate(SessionRecreateEvent event) {
        startAfresh(event.getJDA());
    }

    @Override
    public void onSessionResume(SessionResumeEvent event) {
        JDA shard = event.getJDA();
        Instant since = disconnectedAt.getOrDefault(number(shard), Instant.MIN);
        if (since.plus(HICCUP).isBefore(clock.instant())) {
            reopen(Scope.where(servedBy(shard)));
        }
        connect(shard);
    }

    @Override
    public void onSessionDisconnect(SessionDisconnectEvent event) {
        connected.remove(number(event.getJDA()));
        disconnectedAt.putIfAbsent(number(event.getJDA()), clock.instant());
    }

    @Override
    public void onGuildAvailable(GuildAvailableEvent event) {
        reopen(Scope.server(event.getGuild().getIdLong()));
    }

    /** This is how a server comes back that was already down at login. */
    @Override
    public void onGuildReady(GuildReadyEvent event) {
        if (connected.containsKey(number(event.getJDA()))) {
            reopen(Scope.server(event.getGuild().getIdLong()));
        }
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        serverWatchers.forEach(Runnable::run);
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        leave(event.getGuild().getIdLong());
    }

    @Override
    public void onUnavailableGuildLeave(UnavailableGuildLeaveEvent event) {
        leave(event.getGuildIdLong());
    }

    @Override
    public void onChannelDelete(ChannelDeleteEvent event) {
        long channel = event.getChannel().getIdLong();
        if (event.isFromGuild()) {
            close(Scope.within(event.getGuild().getIdLong(), place -> place.isIn(channel)));
        }
    }

    /** Events were missed, so the list of servers is all there is to tell which removed the bot meanwhile. */
    private void startAfresh(JDA shard) {
        close(Scope.where(servedBy(shard).and(place -> !Wire.isMemberOf(place.guild(), shard))));
        // A server that is down is reopened when it comes back.
        reopen(Scope.where(place -> shard.getGuildById(place.guild()) != null));
        connect(shard);
        serverWatchers.forEach(Runnable::run);
    }

    private void leave(long guild) {
        close(Scope.server(guild));
        serverWatchers.forEach(Runnable::run);
    }

    private void connect(JDA shard) {
        disconnectedAt.remove(number(shard));
        connected.put(number(shard), shard);
    }

    private void reopen(Scope places) {
        chores.add(() -> deadlines.renew(places));
        chores.add(() -> publisher.lagging(places).forEach(game -> attempt(() -> publisher.catchUp(game))));
    }

    private void close(Scope gone) {
        chores.add(() -> publisher.gamesIn(gone).forEach(game -> attempt(() -> publisher.close(game))));
    }

    private static int number(JDA shard) {
        return shard.getShardInfo().getShardId();
    }

    private static Predicate<Place> servedBy(JDA shard) {
        return place -> serves(shard, place.guild());
    }

    private static boolean serves(JDA shard, long guild) {
        return MiscUtil.getShardForGuild(guild, shard.getShardInfo().getShardTotal()) == number(shard);
    }
}
