package parlour.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Whom a new message notifies.
 *
 * @param crowd whether it notifies a role, or everyone
 */
public record Pings(Set<Long> people, boolean crowd) {
    public static final Pings NONE = new Pings(Set.of(), false);

    private static final Pattern PERSON = Pattern.compile("<@!?(\\d{1,18}|[1-8]\\d{18})>");
    private static final Pattern ROLE = Pattern.compile("<@&\\d+>");
    private static final Pattern EVERYONE = Pattern.compile("@(everyone|here)");

    /** Without {@code allowed_mentions}, an ordinary message parses everything, and an interaction's reply users. */
    static Pings of(JsonNode request, boolean ordinary) {
        JsonNode allowed = request.path("allowed_mentions");
        Set<String> byDefault = ordinary ? Set.of("users", "roles", "everyone") : Set.of("users");
        Set<String> parsed = allowed.isObject() ? strings(allowed.path("parse")) : byDefault;
        Set<String> named = strings(allowed.path("users"));
        ApiError.require(named.isEmpty() || !parsed.contains("users"), "users are both named and parsed");
        String text = Post.textOf(request);
        return new Pings(
                PERSON.matcher(text)
                        .results()
                        .map(mention -> mention.group(1))
                        .filter(id -> parsed.contains("users") || named.contains(id))
                        .map(Long::valueOf)
                        .collect(Collectors.toUnmodifiableSet()),
                ((parsed.contains("roles") || !allowed.path("roles").isEmpty())
                                && ROLE.matcher(text).find())
                        || (parsed.contains("everyone")
                                && EVERYONE.matcher(text).find()));
    }

    private static Set<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }
}
