package parlour.sandbox.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Snowflakes;

/** One shard's session, which outlives its connection so that it can be resumed. */
final class Session {
    private static final int KEPT_FOR_RESUMING = 1_000;
    private static final Map<String, Integer> INTENT_OF =
            Map.of("MESSAGE_CREATE", 1 << 12, "VOICE_STATE_UPDATE", 1 << 7);

    final String id = UUID.randomUUID().toString();
    final int shard;
    final int shards;

    private final int intents;
    private final Deque<String> sent = new ArrayDeque<>();
    private GatewaySocket socket;
    private int sequence;

    Session(GatewaySocket socket, int shard, int shards, int intents) {
        this.socket = socket;
        this.shard = shard;
        this.shards = shards;
        this.intents = intents;
    }

    boolean serves(long server) {
        return Snowflakes.shardOf(server, shards) == shard;
    }

    void dispatch(String type, JsonNode data) {
        int needed = INTENT_OF.getOrDefault(type, 0);
        if ((intents & needed) == needed) {
            String event =
                    Json.object("op", 0, "s", ++sequence, "t", type, "d", data).toString();
            sent.add(event);
            if (sent.size() > KEPT_FOR_RESUMING) {
                sent.remove();
            }
            socket.send(event);
        }
    }

    /** Replays what was missed, in order. */
    void resume(GatewaySocket newSocket, int lastSeen) {
        socket = newSocket;
        sent.stream().skip(Math.max(0, sent.size() - (sequence - lastSeen))).forEach(socket::send);
        dispatch("RESUMED", Json.object());
    }
}
