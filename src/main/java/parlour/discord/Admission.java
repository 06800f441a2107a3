package parlour.discord;

import java.io.IOException;
import java.time.Duration;
import okhttp3.OkHttpClient;
import parlour.discord.internal.gateway.GatewayResolver;

/**
 * Discord's answer to {@code GET /gateway/bot}. Asking opens no gateway connection.
 *
 * @param shards how many it recommends
 * @param concurrency how many shards may log in at once
 * @param loginsLeft of the day's allowance. Discord resets the token of a bot that goes over it
 */
public record Admission(String gateway, int shards, int concurrency, int loginsLeft, Duration untilRefill) {

    /** Throws unless the bot may log in now. */
    public static Admission check(Login login) throws ConnectionException {
        return GatewayResolver.admit(login, new OkHttpClient());
    }

    /** The JSON of {@code GET /applications/@me}, which opens no gateway connection either. */
    public static String application(Login login) throws IOException {
        return GatewayResolver.application(login);
    }

    public int shardsFor(Login login) {
        return login.shards().orElse(shards);
    }
}
