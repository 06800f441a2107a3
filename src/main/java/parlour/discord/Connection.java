package parlour.discord;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.cache.CacheFlag;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The bot's shards, from login to shutdown. */
final class Connection extends ListenerAdapter {
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(2);

    private final CompletableFuture<JDA> firstReady = new CompletableFuture<>();
    private final CompletableFuture<Optional<ConnectionException>> ended = new CompletableFuture<>();
    private final Pool restThreads;
    private final ConnectionPool sockets = new ConnectionPool(300, 30, TimeUnit.SECONDS);

    private volatile @Nullable ShardManager shards;

    Connection(Pool restThreads) {
        this.restThreads = restThreads;
    }

    /** Returns once the first shard is ready and the commands are registered, or the connection was closed. */
    void open(Login login, List<SlashCommandData> commands, List<ListenerAdapter> listeners, Chronicle chronicle)
            throws ConnectionException {

        MessageRequest.setDefaultMentions(List.of());
        OkHttpClient http = new OkHttpClient.Builder()
                .connectionPool(sockets)
                .addInterceptor(new RetryAdvice())
                .addInterceptor(chronicle)
                .build();
        Admission admission = Admission.ask(login, http).allowing(login);
        try {
            shards = DefaultShardManagerBuilder.createLight(
                            login.token(), GatewayIntent.DIRECT_MESSAGES, GatewayIntent.GUILD_VOICE_STATES)
                    .enableCache(CacheFlag.VOICE_STATE, CacheFlag.MEMBER_OVERRIDES)
                    .setRestConfig(
                            new RestConfig().setBaseUrl(login.api().toString()).setRateLimiterFactory(Shortcut::new))
                    .setSessionController(new GatewayAddress(login, http, admission))
                    .setShardsTotal(admission.shardsFor(login))
                    .setHttpClient(http)
                    .setRateLimitElastic(restThreads, false)
                    .setMaxReconnectDelay(64)
                    .setEnableShutdownHook(false)
                    .addEventListeners(listeners.toArray())
                    .addEventListeners(chronicle, new Trimmer(), this)
                    .build();
            CompletableFuture.anyOf(firstReady, ended).join();
            if (ended.isDone()) {
                awaitEnd();
                return;
            }
            JDA shard = firstReady.join();
            shard.updateCommands().addCommands(commands).complete();
        } catch (InvalidTokenException rejected) {
            throw ConnectionException.rejectedToken();
        } catch (ErrorResponseException | CompletionException | CancellationException failure) {
            throw ConnectionException.unreachable(login, failure);
        }
    }

    /** Returns when the connection is closed, or throws if Discord closed it for good. */
    void awaitEnd() throws ConnectionException {
        Optional<ConnectionException> failure = ended.join();
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    @Override
    public void onReady(ReadyEvent event) {
        shards = event.getJDA().getShardManager();
        firstReady.complete(event.getJDA());
    }

    @Override
    public void onShutdown(ShutdownEvent event) {
        ended.complete(Optional.of(ConnectionException.closedWith(event.getCloseCode())));
    }

    /** Lets queued requests go out first, for a moment. */
    void close() {
        ended.complete(Optional.empty());
        ShardManager closing = shards;
        if (closing != null) {
            List<JDA> all = closing.getShards();
            all.forEach(JDA::shutdown);
            Instant end = Instant.now().plus(SHUTDOWN_WAIT);
            all.forEach(shard -> finish(shard, end));
            closing.shutdown();
        }
        restThreads.shutdownNow();
        sockets.evictAll();
    }

    private static void finish(JDA shard, Instant end) {
        try {
            if (!shard.awaitShutdown(Math.max(1, Instant.now().until(end, ChronoUnit.MILLIS)), TimeUnit.MILLISECONDS)) {
                shard.shutdownNow();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    Vitals vitals(Map<String, Integer> queues) {
        ShardManager all = shards;
        return all == null
                ? new Vitals(0, 0, 0, queues)
                : new Vitals(
                        all.getShardsTotal(),
                        Collections.frequency(all.getStatuses().values(), JDA.Status.CONNECTED),
                        all.getGuildCache().size(),
                        queues);
    }

    /** The server as last heard of, even while its shard reconnects. */
    Optional<Guild> guild(long id) {
        return Optional.ofNullable(shards).map(all -> all.getGuildById(id));
    }

    /** Empty until a shard has been ready. */
    Optional<String> inviteLink() {
        return Optional.ofNullable(firstReady.getNow(null)).map(Connection::inviteLink);
    }

    private static String inviteLink(JDA shard) {
        return "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
                .formatted(shard.getSelfUser().getApplicationId(), Permission.getRaw(Access.INVITE));
    }
}
