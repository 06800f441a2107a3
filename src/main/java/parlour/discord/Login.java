package parlour.discord;

import java.net.URI;
import net.dv8tion.jda.api.requests.RestConfig;

/**
 * How to reach Discord.
 *
 * @param api the base of the REST API, ending in a slash
 */
public record Login(String token, URI api) {
    public static final URI DISCORD = URI.create(RestConfig.DEFAULT_BASE_URL);

    @Override
    public String toString() {
        return "Login at " + api;
    }
}
