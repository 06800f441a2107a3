package parlour.discord.internal.gateway;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.ThreadUtils;
import parlour.discord.Admission;
import parlour.discord.ConnectionException;
import parlour.discord.Login;
import parlour.store.internal.Cluster;

/**
 * Keeps JDA on the gateway that the REST API names. After a failed connection JDA would otherwise turn to Discord's
 * public address, whatever proxy or stand-in it was pointed at. It also has processes take turns to log in.
 */
public final class GatewayResolver extends ConcurrentSessionController {
    /** Kept back for reconnects, which cannot be put off. */
    private static final int SPARE_LOGINS = 50;

    /** Discord allows one in five seconds for each of its buckets. The rest is for the way there. */
    private static final Duration BETWEEN_LOGINS = Duration.ofMillis(5_500);

    private static final Duration STEP = Duration.ofSeconds(1);

    private final Login login;
    private final Cluster cluster;
    private final OkHttpClient http;
    private volatile Admission lastKnown;

    GatewayResolver(Login login, OkHttpClient http, Admission first, Cluster cluster) {
        this.cluster = cluster;
        this.login = login;
        this.http = http;
        this.lastKnown = first;
    }

    @Override
    public ShardedGateway getShardedGateway(JDA api) {
        return new ShardedGateway(lastKnown.gateway(), lastKnown.shards(), lastKnown.concurrency());
    }

    @Override
    public void appendSession(SessionConnectNode node) {
        super.appendSession(new InTurn(node, this));
    }

    @Override
    public void removeSession(SessionConnectNode node) {
        super.removeSession(new InTurn(node, this));
    }

    /** A login that waits for those of other processes too, and is left out if the shards were lost meanwhile. */
    private record InTurn(SessionConnectNode node, GatewayResolver resolver) implements SessionConnectNode {
        @Override
        public boolean isReconnect() {
            return node.isReconnect();
        }

        @Override
        public JDA getJDA() {
            return node.getJDA();
        }

        @Override
        public JDA.ShardInfo getShardInfo() {
            return node.getShardInfo();
        }

        @Override
        public void run(boolean isLast) throws InterruptedException {
            int bucket = getShardInfo().getShardId() % resolver.lastKnown.concurrency();
            Duration wait = resolver.cluster.takeTurn("login " + bucket, BETWEEN_LOGINS, 1);
            // In steps, since many shards make a long queue, and this thread keeps the whole bot in memory.
            for (; !wait.isNegative() && resolver.cluster.isOwner(); wait = wait.minus(STEP)) {
                ThreadUtils.sleep(ObjectUtils.min(wait, STEP));
            }
            if (resolver.cluster.isOwner()) {
                node.run(isLast);
            }
        }
    }

    /** Asks again, since the gateway may have moved. */
    @Override
    public String getGateway() {
        try {
            lastKnown = ask(login, http);
        } catch (ConnectionException unanswered) {
            log.debug("Keeping the last known gateway: {}", unanswered.getMessage());
        }
        return lastKnown.gateway();
    }

    /** Throws unless the bot may log in now. However fast it is restarted, it stops short of losing its token. */
    public static Admission admit(Login login, OkHttpClient http) throws ConnectionException {
        Admission admission = ask(login, http);
        if (admission.loginsLeft() < admission.shardsFor(login) + SPARE_LOGINS) {
            throw new ConnectionException(
                    ("Discord allows this bot only %d more logins today, and resets its token after those."
                                    + " Find what keeps restarting it, and start it again in %d minutes.")
                            .formatted(
                                    admission.loginsLeft(),
                                    admission.untilRefill().toMinutes() + 1));
        }
        return admission;
    }

    private static Admission ask(Login login, OkHttpClient http) throws ConnectionException {
        try (Response response = get("gateway/bot", login, http)) {
            if (response.code() == HttpURLConnection.HTTP_UNAUTHORIZED) {
                throw new ConnectionException(Connection.REJECTED_TOKEN);
            }
            if (!response.isSuccessful()) {
                throw new IOException("HTTP status " + response.code());
            }
            DataObject answer = DataObject.fromJson(response.body().byteStream());
            DataObject limit = answer.getObject("session_start_limit");
            return new Admission(
                    answer.getString("url"),
                    answer.getInt("shards"),
                    limit.getInt("max_concurrency", 1),
                    limit.getInt("remaining", Integer.MAX_VALUE),
                    Duration.ofMillis(limit.getLong("reset_after", 0)));
        } catch (IOException | ParsingException failure) {
            throw Connection.unreachable(login, failure);
        }
    }

    /** The JSON of the bot's application. */
    public static String application(Login login) throws IOException {
        try (Response response = get("applications/@me", login, new OkHttpClient())) {
            if (!response.isSuccessful()) {
                throw new IOException("HTTP status " + response.code());
            }
            return response.body().string();
        }
    }

    private static Response get(String path, Login login, OkHttpClient http) throws IOException {
        Request request = new Request.Builder()
                .url(login.api().resolve(path).toString())
                .header("Authorization", "Bot " + login.token())
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        return http.newCall(request).execute();
    }
}
