package parlour.discord;

import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import okhttp3.OkHttpClient;

/**
 * Keeps JDA on the gateway that the REST API names. After a failed connection JDA would otherwise turn to Discord's
 * public address, whatever proxy or stand-in it was pointed at.
 */
final class GatewayAddress extends ConcurrentSessionController {
    private final Login login;
    private final OkHttpClient http;
    private volatile Admission lastKnown;

    GatewayAddress(Login login, OkHttpClient http, Admission first) {
        this.login = login;
        this.http = http;
        this.lastKnown = first;
    }

    @Override
    public ShardedGateway getShardedGateway(JDA api) {
        return new ShardedGateway(lastKnown.gateway(), lastKnown.shards(), lastKnown.concurrency());
    }

    /** Asks again, since the gateway may have moved. */
    @Override
    public String getGateway() {
        try {
            lastKnown = Admission.ask(login, http);
        } catch (ConnectionException unanswered) {
            log.debug("Keeping the last known gateway: {}", unanswered.getMessage());
        }
        return lastKnown.gateway();
    }
}
