package parlour.discord;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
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
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.cache.CacheFlag;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The bot's shards, from login to shutdown. */
final class Connection extends ListenerAdapter {
    private static final Duration SHUTDOWN_WAIT = Duration.ofSeconds(2);

    /** Each request in flight holds a thread, and JDA's own pool has no limit. */
    private static final int REST_THREADS = 128;

    private final CompletableFuture<JDA> firstReady = new CompletableFuture<>();
    private final CompletableFuture<Optional<ConnectionException>> ended = new CompletableFuture<>();
    private final ThreadPoolExecutor restThreads = new ThreadPoolExecutor(
            REST_THREADS, REST_THREADS, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Workers.daemons("rest"));
    private final OkHttpClient http = new OkHttpClient.Builder()
            .connectionPool(new okhttp3.ConnectionPool(REST_THREADS, 30, TimeUnit.SECONDS))
            .addInterceptor(new RetryAdvice())
            .build();

    private volatile @Nullable ShardManager shards;

    /** Returns once the first shard is ready and the commands are registered, or the connection was closed. */
    void open(Login login, List<SlashCommandData> commands, List<ListenerAdapter> listeners)
            throws ConnectionException {
        restThreads.allowCoreThreadTimeOut(true);
        MessageRequest.setDefaultMentions(List.of());
        GatewayAddress gateway = new GatewayAddress(login, http);
        try {
            shards = DefaultShardManagerBuilder.createLight(
                            login.token(), GatewayIntent.DIRECT_MESSAGES, GatewayIntent.GUILD_VOICE_STATES)
                    .enableCache(CacheFlag.VOICE_STATE, CacheFlag.MEMBER_OVERRIDES)
                    .setRestConfig(new RestConfig().setBaseUrl(login.api().toString()))
                    .setSessionController(gateway)
                    .setShardsTotal(gateway.recommendedShards())
                    .setHttpClient(http)
                    .setRateLimitElastic(restThreads, false)
                    .setMaxReconnectDelay(64)
                    .setEnableShutdownHook(false)
                    .addEventListeners(listeners.toArray())
                    .addEventListeners(this)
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
        CloseCode code = event.getCloseCode();
        ended.complete(Optional.of(
                code == null || code.isReconnect() || code == CloseCode.AUTHENTICATION_FAILED
                        ? ConnectionException.rejectedToken()
                        : new ConnectionException("Discord closed the connection with code %d: %s Try a newer Parlour."
                                .formatted(code.getCode(), code.getMeaning()))));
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
        http.connectionPool().evictAll();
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
