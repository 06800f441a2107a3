package parlour.discord;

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

    public int shardsFor(Login login) {
        return login.shards().orElse(shards);
    }
}
