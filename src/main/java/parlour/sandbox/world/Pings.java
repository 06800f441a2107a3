package parlour.sandbox.world;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Whom a new message notifies.
 *
 * @param crowd whether it notifies a role, or everyone. That takes a mentionable role or
 *     {@link Right#MENTION_EVERYONE}.
 */
public record Pings(Set<Long> people, boolean crowd) {
    public static final Pings NONE = new Pings(Set.of(), false);

    private static final int MOST_NAMED = 100;
    private static final Pattern PERSON = Pattern.compile("<@!?(\\d{1,18}|[1-8]\\d{18})>");
    private static final Pattern ROLE = Pattern.compile("<@&(\\d+)>");
    private static final Pattern EVERYONE = Pattern.compile("@(everyone|here)");

    /** Without {@code allowed_mentions}, an ordinary message parses everything, and an interaction's reply users. */
    static Pings of(JsonNode request, boolean ordinary, Room room, Person author) {
        JsonNode allowed = request.path("allowed_mentions");
        Set<String> byDefault = ordinary ? Set.of("users", "roles", "everyone") : Set.of("users");
        Set<String> parsed = allowed.isObject() ? strings(allowed.path("parse")) : byDefault;
        Set<String> named = strings(allowed.path("users"));
        ApiError.require(named.isEmpty() || !parsed.contains("users"), "users are both named and parsed");
        Set<String> namedRoles = strings(allowed.path("roles"));
        ApiError.require(namedRoles.isEmpty() || !parsed.contains("roles"), "roles are both named and parsed");
        ApiError.requireSize(allowed, "users", 0, MOST_NAMED);
        ApiError.requireSize(allowed, "roles", 0, MOST_NAMED);
        String text = Post.textOf(request);
        boolean pingsRole = ROLE.matcher(text)
                .results()
                .map(mention -> mention.group(1))
                .filter(id -> parsed.contains("roles") || namedRoles.contains(id))
                .anyMatch(id -> canPing(id, room, author));
        boolean pingsEveryone =
                parsed.contains("everyone") && EVERYONE.matcher(text).find() && canPingAll(room, author);
        return new Pings(
                PERSON.matcher(text)
                        .results()
                        .map(mention -> mention.group(1))
                        .filter(id -> parsed.contains("users") || named.contains(id))
                        .map(Long::valueOf)
                        .collect(Collectors.toUnmodifiableSet()),
                pingsRole || pingsEveryone);
    }

    /** A role mention with the server's id notifies nobody: only the text {@code @everyone} does. */
    private static boolean canPing(String roleId, Room room, Person author) {
        return !roleId.equals(Long.toString(room.serverId()))
                && room.server()
                        .flatMap(server -> server.role(roleId))
                        .filter(role -> role.path("mentionable").asBoolean() || canPingAll(room, author))
                        .isPresent();
    }

    private static boolean canPingAll(Room room, Person author) {
        return room.server().isPresent() && room.rightsOf(author).contains(Right.MENTION_EVERYONE);
    }

    private static Set<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }
}
