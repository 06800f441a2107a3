package parlour.discord.gateway;

import java.util.Map;

/**
 * A snapshot of the connection and the queues, for health checks and metrics.
 *
 * @param shards how many there should be, or 0 before the login
 * @param queues how much work waits, by the name of its queue
 */
public record Vitals(int shards, int shardsConnected, long servers, Map<String, Integer> queues) {
    public boolean isConnected() {
        return shards > 0 && shardsConnected == shards;
    }
}
