package parlour.sandbox.world;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shorthand for building and reading payloads. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    /** An object from names and values in turn. */
    public static ObjectNode object(@Nullable Object... fields) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int at = 0; at < fields.length; at += 2) {
            Object value = fields[at + 1];
            object.set(String.valueOf(fields[at]), value instanceof JsonNode node ? node : MAPPER.valueToTree(value));
        }
        return object;
    }

    public static ArrayNode array(Stream<? extends JsonNode> items) {
        return MAPPER.createArrayNode().addAll(items.toList());
    }

    public static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException malformed) {
            throw new ApiError(400, 50_109, "The request body contains invalid JSON.");
        }
    }

    /** Every component in a tree of them, parents before their children. */
    public static Stream<JsonNode> components(JsonNode parent) {
        return Stream.concat(
                        parent.path("components").valueStream(),
                        Stream.of(parent.path("accessory"), parent.path("component")))
                .filter(JsonNode::isObject)
                .flatMap(child -> Stream.concat(Stream.of(child), components(child)));
    }
}
