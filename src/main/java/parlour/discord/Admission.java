package parlour.discord;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/**
 * What Discord says to a bot that asks how to log in. Asking opens no gateway connection.
 *
 * @param shards how many it recommends
 * @param concurrency how many shards may log in at once
 * @param loginsLeft of the day's allowance. Discord resets the token of a bot that goes over it
 */
public record Admission(String gateway, int shards, int concurrency, int loginsLeft, Duration untilRefill) {
    /** Kept back for reconnects, which cannot be put off. */
    private static final int SPARE_LOGINS = 50;

    /** Throws unless the bot may log in now. */
    public static Admission check(Login login) throws ConnectionException {
        return ask(login, new OkHttpClient()).allowing(login);
    }

    static Admission ask(Login login, OkHttpClient http) throws ConnectionException {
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
            DataObject limit = answer.getObject("session_start_limit");
            return new Admission(
                    answer.getString("url"),
                    answer.getInt("shards"),
                    limit.getInt("max_concurrency", 1),
                    limit.getInt("remaining", Integer.MAX_VALUE),
                    Duration.ofMillis(limit.getLong("reset_after", 0)));
        } catch (IOException | ParsingException failure) {
            throw ConnectionException.unreachable(login, failure);
        }
    }

    /** Whatever restarts the bot, and however fast, it stops short of losing its token. */
    Admission allowing(Login login) throws ConnectionException {
        if (loginsLeft < shardsFor(login) + SPARE_LOGINS) {
            throw new ConnectionException(
                    ("Discord allows this bot only %d more logins today, and resets its token after those."
                                    + " Find what keeps restarting it, and start it again in %d minutes.")
                            .formatted(loginsLeft, untilRefill.toMinutes() + 1));
        }
        return this;
    }

    public int shardsFor(Login login) {
        return login.shards().orElse(shards);
    }
}
