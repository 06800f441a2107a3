package parlour.discord;

import java.io.IOException;
import java.net.HttpURLConnection;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/**
 * Keeps JDA on the gateway that the REST API names. After a failed connection JDA would otherwise turn to Discord's
 * public address, whatever proxy or stand-in it was pointed at.
 */
final class GatewayAddress extends ConcurrentSessionController {
    private final Login login;
    private final OkHttpClient http;
    private volatile ShardedGateway lastKnown;

    /** This is the bot's first request, so it is also where a bad token or address is found out. */
    GatewayAddress(Login login, OkHttpClient http) throws ConnectionException {
        this.login = login;
        this.http = http;
        this.lastKnown = ask(login, http);
    }

    int recommendedShards() {
        return lastKnown.getShardTotal();
    }

    @Override
    public ShardedGateway getShardedGateway(JDA api) {
        return lastKnown;
    }

    /** Asks again, since the gateway may have moved. */
    @Override
    public String getGateway() {
        try {
            lastKnown = ask(login, http);
        } catch (ConnectionException unanswered) {
            log.debug("Keeping the last known gateway: {}", unanswered.getMessage());
        }
        return lastKnown.getUrl();
    }

    private static ShardedGateway ask(Login login, OkHttpClient http) throws ConnectionException {
        Request request = new Request.Builder()
                .url(login.api().resolve("gateway/bot").toString())
                .header("Authorization", "Bot " + login.token())
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = http.newCall(request).execute()) {
            if (response.code() == HttpURLConnection.HTTP_UNAUTHORIZED) {
                throw ConnectionException.rejectedToken();
            }
            if (!response.isSuccessful()) {
                throw new IOException("HTTP status " + response.code());
            }
            DataObject answer = DataObject.fromJson(response.body().byteStream());
            return new ShardedGateway(
                    answer.getString("url"),
                    answer.getInt("shards"),
                    answer.getObject("session_start_limit").getInt("max_concurrency", 1));
        } catch (IOException | ParsingException failure) {
            throw ConnectionException.unreachable(login, failure);
        }
    }
}
