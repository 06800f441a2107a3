package parlour.discord.gateway;

import java.net.URI;
import java.util.OptionalInt;
import net.dv8tion.jda.api.requests.RestConfig;

/**
 * How to reach Discord.
 *
 * @param api the base of the REST API, ending in a slash
 * @param shards empty for as many as Discord recommends
 */
public record Login(String token, URI api, OptionalInt shards) {
    public static final URI DISCORD = URI.create(RestConfig.DEFAULT_BASE_URL);

    @Override
    public String toString() {
        return "Login at " + api;
    }
}
