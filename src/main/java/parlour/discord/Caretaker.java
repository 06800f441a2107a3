package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildAvailableEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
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
    private final Clock clock;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Workers.daemons("caretaker"));

    /** Chores stay here until they succeed, so a failing database loses none. No deadline is served before them. */
    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();

    private final Map<Integer, JDA> connected = new ConcurrentHashMap<>();
    private final Map<Integer, Instant> disconnectedAt = new ConcurrentHashMap<>();
    private boolean failing;

    Caretaker(Deadlines deadlines, Publisher publisher, Clock clock) {
        this.deadlines = deadlines;
        this.publisher = publisher;
        this.clock = clock;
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
        try {
            for (Runnable chore = chores.peek(); chore != null; chore = chores.peek()) {
                chore.run();
                chores.remove();
            }
            if (!connected.isEmpty()) {
                deadlines.serve(this::isPlayable).forEach(publisher::refresh);
            }
            publisher.tend();
            failing = false;
        } catch (StorageException failure) {
            if (!failing) {
                LOG.error("Timers are waiting for the database: {}", failure.getMessage());
            }
            failing = true;
        } catch (RuntimeException bug) {
            chores.poll();
            LOG.error("Bug while looking after games", bug);
        }
    }

    private boolean isPlayable(Place place) {
        Guild guild = connected.values().stream()
                .map(shard -> shard.getGuildById(place.guild()))
                .filter(Objects::nonNull)
                .findAny()
                .orElse(null);
        if (guild == null || !chores.isEmpty()) {
            return false;
        }
        // An archived thread is not in the cache. If the channel is gone instead, the next edit finds that out.
        GuildChannel channel = guild.getGuildChannelById(place.channel());
        return channel == null || Access.missing(channel).isEmpty();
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
            reopen(servedBy(shard));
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
        reopen(inGuild(event.getGuild().getIdLong()));
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        close(inGuild(event.getGuild().getIdLong()));
    }

    @Override
    public void onUnavailableGuildLeave(UnavailableGuildLeaveEvent event) {
        close(inGuild(event.getGuildIdLong()));
    }

    @Override
    public void onChannelDelete(ChannelDeleteEvent event) {
        long channel = event.getChannel().getIdLong();
        close(place -> place.isIn(channel));
    }

    /** Events were missed, so the list of servers is all there is to tell which removed the bot meanwhile. */
    private void startAfresh(JDA shard) {
        Set<Long> guilds = Stream.concat(
                        shard.getGuildCache().stream().map(Guild::getIdLong),
                        shard.getUnavailableGuilds().stream().map(Long::valueOf))
                .collect(Collectors.toSet());
        close(servedBy(shard)
                .and(place -> !guilds.contains(place.guild()) && shard.getGuildById(place.guild()) == null));
        reopen(servedBy(shard));
        connect(shard);
    }

    private void connect(JDA shard) {
        disconnectedAt.remove(number(shard));
        connected.put(number(shard), shard);
    }

    private void reopen(Predicate<Place> places) {
        chores.add(() -> deadlines.renew(places));
        chores.add(() -> publisher.catchUp(places));
    }

    private void close(Predicate<Place> gone) {
        chores.add(() -> publisher.closeAll(gone));
    }

    private static int number(JDA shard) {
        return shard.getShardInfo().getShardId();
    }

    private static Predicate<Place> inGuild(long guild) {
        return place -> place.guild() == guild;
    }

    private static Predicate<Place> servedBy(JDA shard) {
        return place ->
                MiscUtil.getShardForGuild(place.guild(), shard.getShardInfo().getShardTotal()) == number(shard);
    }
}
