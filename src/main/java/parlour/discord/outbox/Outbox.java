package parlour.discord.outbox;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.gateway.Membership;
import parlour.discord.gateway.ShardTracker;
import parlour.discord.routing.Access;
import parlour.discord.work.Scheduler;
import parlour.discord.work.WorkerPool;
import parlour.engine.Place;

/** For a feature's background work: periodic checks, which servers the bot is in, and posts that answer no command. */
public final class Outbox {
    /** What came of a request. After a failure, it may or may not have been carried out. */
    public enum Delivery {
        SENT,
        FAILED,
        CHANNEL_GONE
    }

    private final Scheduler scheduler;
    private final WorkerPool pool;
    private final ShardTracker shards;
    private final IdempotentPoster poster;

    public Outbox(Scheduler scheduler, WorkerPool pool, ShardTracker shards, IdempotentPoster poster) {
        this.scheduler = scheduler;
        this.pool = pool;
        this.shards = shards;
        this.poster = poster;
    }

    /** Runs a quick check several times a second, while the bot is connected. */
    public void everyTick(Runnable check) {
        scheduler.everyTick(() -> {
            if (shards.isAnyConnected()) {
                check.run();
            }
        });
    }

    /** Runs a task that may block in the background. Returns whether there was room for it. */
    public boolean offer(Runnable task) {
        return pool.offer(task);
    }

    /** Tells when the bot may have joined or left a server. The watcher must not block. */
    public void onServersChanged(Runnable watcher) {
        shards.onServersChanged(watcher);
    }

    /** Runs a blocking job at the start, when the servers change, and otherwise so often. Never two at once. */
    public void inRounds(Duration between, Clock clock, Runnable round) {
        new RecurringJob(this, between, clock, round).start();
    }

    /** Also while that server has an outage. */
    public boolean hasTheBot(long guild) {
        return shards.membership(guild) == Membership.MEMBER;
    }

    /** False while the server's shard is not connected, since nothing is known then. */
    public boolean hasRemovedTheBot(long guild) {
        return shards.membership(guild) == Membership.REMOVED;
    }

    /** The servers that are up, and that added the bot after that time. */
    public List<Guild> joinedSince(Instant time) {
        return shards.guilds()
                .filter(guild ->
                        guild.getSelfMember().getTimeJoined().toInstant().isAfter(time))
                .toList();
    }

    public boolean canReach(long guild) {
        return shards.guild(guild).isPresent();
    }

    /**
     * A message to post.
     *
     * @param ownId a component id that no other message has
     */
    public record Notice(long channel, MessageCreateData message, String nonce, String ownId) {}

    /**
     * Posts the notice unless an earlier try did. It blocks, so it belongs in an {@linkplain #offer offered} task.
     *
     * @param noteTry runs just before sending, and must record that a try has begun
     */
    public Delivery postOnce(Notice notice, Optional<Instant> earlierTry, Runnable noteTry) {
        return postOnce(notice, earlierTry, noteTry, answer -> {});
    }

    /** The same. If Discord refuses it, {@code ifRefused} is first given Discord's code and words. */
    public Delivery postOnce(
            Notice notice, Optional<Instant> earlierTry, Runnable noteTry, Consumer<String> ifRefused) {
        return postOnce(notice, earlierTry, noteTry, ifRefused, id -> {});
    }

    /** The same. Once it is out, {@code ifSent} is given the message's id. */
    public Delivery postOnce(
            Notice notice,
            Optional<Instant> earlierTry,
            Runnable noteTry,
            Consumer<String> ifRefused,
            LongConsumer ifSent) {
        return poster.post(notice, earlierTry, noteTry, ifRefused, ifSent);
    }

    /** Edits a post, and blocks. Returns whether that is settled: the edit was made, or is refused for good. */
    public boolean edit(long channel, long id, MessageCreateData message) {
        return poster.edit(channel, id, message);
    }

    public boolean mayAttach(long guild, long channel) {
        return shards.guild(guild)
                .filter(server -> Access.mayAttach(server, new Place(guild, channel, channel)))
                .isPresent();
    }

    /** Whether the bot is known to lack a permission that {@link #postOnce} needs there. It makes no request. */
    public boolean isForbidden(long guild, long channel) {
        return shards.guild(guild)
                .map(server -> server.getGuildChannelById(channel))
                .filter(known -> !Access.missingForPost(known).isEmpty())
                .isPresent();
    }
}
