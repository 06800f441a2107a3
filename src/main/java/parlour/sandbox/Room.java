package parlour.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A channel, a thread, or one person's direct messages with the bot. */
public final class Room {
    /** The kinds of room, with Discord's numbers for them. */
    public enum Kind {
        TEXT(0),
        DIRECT(1),
        VOICE(2),
        THREAD(11);

        private final int type;

        Kind(int type) {
            this.type = type;
        }
    }

    final NavigableMap<Long, Post> posts = new TreeMap<>();
    Set<Right> deniedToBot = Set.of();
    boolean archived;
    boolean locked;

    private final long id;
    private final Kind kind;
    private final String name;
    private final @Nullable Server server;
    private final @Nullable Room parent;
    private final Person bot;

    Room(long id, Kind kind, String name, @Nullable Server server, @Nullable Room parent, Person bot) {
        this.id = id;
        this.kind = kind;
        this.name = name;
        this.server = server;
        this.parent = parent;
        this.bot = bot;
    }

    public long id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    Optional<Server> server() {
        return Optional.ofNullable(server);
    }

    /** 0 for direct messages, which is also what sends their events to shard 0. */
    long serverId() {
        return server == null ? 0 : server.id();
    }

    boolean isThread() {
        return kind == Kind.THREAD;
    }

    boolean isIn(Room other) {
        return equals(other) || other.equals(parent);
    }

    boolean botLacks(Right right) {
        return (parent == null ? deniedToBot : parent.deniedToBot).contains(right);
    }

    ObjectNode json() {
        ObjectNode json = Json.object("id", Long.toString(id), "type", kind.type);
        if (server == null) {
            return json.set("recipients", Json.array(Stream.of(bot.json())));
        }
        json.put("guild_id", Long.toString(server.id())).put("name", name);
        if (parent != null) {
            ObjectNode metadata = Json.object("archived", archived, "locked", locked, "auto_archive_duration", 1440)
                    .put("archive_timestamp", "2024-01-01T00:00:00Z");
            return json.put("parent_id", Long.toString(parent.id))
                    .setAll(Json.object(
                            "owner_id", "1", "member_count", 1, "message_count", 0, "thread_metadata", metadata));
        }
        ObjectNode overwrite =
                Json.object("id", Long.toString(bot.id()), "type", 1, "allow", "0", "deny", Right.bits(deniedToBot));
        return json.setAll(Json.object(
                "position",
                server.rooms.indexOf(this),
                "bitrate",
                64_000,
                "user_limit",
                0,
                "permission_overwrites",
                List.of(overwrite)));
    }
}
