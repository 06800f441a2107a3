package parlour.discord.gateway;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** What Discord tells the holder of a token without a gateway connection. */
public final class BeforeLogin {
    private static final int SERVERS_IN_A_PAGE = 200;

    private BeforeLogin() {}

    /** The JSON of the token's application. */
    public static String application(Login login) throws IOException, ConnectionException {
        return get("applications/@me", login, new OkHttpClient());
    }

    public static long applicationId(Login login) throws ConnectionException {
        try {
            return DataObject.fromJson(application(login)).getLong("id");
        } catch (IOException | ParsingException failure) {
            throw ConnectionException.unreachable(login, failure);
        }
    }

    /** Whether the token's bot is in at least one of these servers. */
    public static boolean isInAny(Login login, Set<Long> servers) throws ConnectionException {
        OkHttpClient http = new OkHttpClient();
        try {
            for (long after = 0; ; ) {
                String path = "users/@me/guilds?limit=" + SERVERS_IN_A_PAGE + "&after=" + after;
                List<Long> page = DataArray.fromJson(get(path, login, http)).stream(DataArray::getObject)
                        .map(server -> server.getLong("id"))
                        .toList();
                boolean found = page.stream().anyMatch(servers::contains);
                if (found || page.size() != SERVERS_IN_A_PAGE) {
                    return found;
                }
                after = Collections.max(page);
            }
        } catch (IOException | ParsingException failure) {
            throw ConnectionException.unreachable(login, failure);
        }
    }

    static String get(String path, Login login, OkHttpClient http) throws IOException, ConnectionException {
        Request request = new Request.Builder()
                .url(login.api().resolve(path).toString())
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
            return response.body().string();
        }
    }
}
