package parlour.sandbox.world;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/** Fills in the selects and text inputs of one interaction, checking them as Discord's client does. */
public final class Inputs {
    private static final int CHANNEL_SELECT = 8;

    private final World world;
    private final Room room;
    private final Person member;
    private final ObjectNode resolved = Json.object();

    public Inputs(World world, Room room, Person member) {
        this.world = world;
        this.room = room;
        this.member = member;
    }

    static boolean selectsChannels(JsonNode component) {
        return component.path("type").asInt() == CHANNEL_SELECT;
    }

    /** The data of a press, or of a choice in a message's select. */
    public ObjectNode press(JsonNode component, List<String> values) {
        values.forEach(value -> choose(component, value));
        return withResolved(Json.object(
                "custom_id",
                component.get("custom_id"),
                "component_type",
                component.get("type"),
                "id",
                component.get("id"),
                "values",
                values));
    }

    /** The data of a submitted modal. See {@link Client#submit} for the values. */
    public ObjectNode submit(JsonNode modal, Map<String, String> values) {
        ArrayNode parts = Json.array(modal.path("components").valueStream().map(part -> {
            ObjectNode sent = Json.object("type", part.get("type"), "id", part.get("id"));
            return Part.LABEL.is(part) ? sent.set("component", filled(part.path("component"), values)) : sent;
        }));
        return withResolved(Json.object("custom_id", modal.get("custom_id"), "components", parts));
    }

    private ObjectNode withResolved(ObjectNode data) {
        return resolved.isEmpty() ? data : data.set("resolved", resolved);
    }

    private ObjectNode filled(JsonNode input, Map<String, String> values) {
        Optional<String> given =
                Optional.ofNullable(values.get(input.path("custom_id").asText()));
        ObjectNode sent =
                Json.object("type", input.get("type"), "id", input.get("id"), "custom_id", input.get("custom_id"));
        if (Part.SELECT.is(input)) {
            List<String> chosen = given.map(text -> text.lines().toList()).orElseGet(() -> defaults(input));
            checkSize(
                    input,
                    chosen.size(),
                    input.path("min_values").asInt(),
                    input.path("max_values").asInt(1),
                    "choices");
            chosen.forEach(value -> choose(input, value));
            return sent.setAll(Json.object("values", chosen));
        }
        String text = given.orElse(input.path("value").asText(""));
        checkSize(
                input,
                text.length(),
                input.path("min_length").asInt(),
                input.path("max_length").asInt(4_000),
                "characters");
        return sent.put("value", text);
    }

    /** A default channel that has been deleted is not shown, and so not sent. */
    private List<String> defaults(JsonNode select) {
        return selectsChannels(select)
                ? select.path("default_values").findValuesAsText("id").stream()
                        .filter(id -> channel(select, id).isPresent())
                        .toList()
                : select.path("options")
                        .valueStream()
                        .filter(option -> option.path("default").asBoolean())
                        .map(option -> option.path("value").asText())
                        .toList();
    }

    /** An optional field may be left empty, whatever its minimum. */
    private static void checkSize(JsonNode input, int size, int least, int most, String unit) {
        boolean fits = size == 0 ? !input.path("required").asBoolean(true) : size >= least && size <= most;
        if (!fits) {
            throw new IllegalArgumentException(
                    "That field takes %d to %d %s.".formatted(Math.max(least, 1), most, unit));
        }
    }

    private void choose(JsonNode select, String value) {
        if (selectsChannels(select)) {
            Room chosen = channel(select, value)
                    .orElseThrow(() -> new IllegalArgumentException("That channel is not on offer."));
            resolved.withObjectProperty("channels")
                    .set(value, chosen.json().put("permissions", Right.bits(chosen.rightsOf(member))));
        } else if (!select.path("options").findValuesAsText("value").contains(value)) {
            throw new IllegalArgumentException("That choice is not on offer.");
        }
    }

    private Optional<Room> channel(JsonNode select, String id) {
        JsonNode types = select.path("channel_types");
        return world.room(NumberUtils.toLong(id))
                .filter(channel ->
                        channel.server().isPresent() && channel.server().equals(room.server()))
                .filter(channel -> types.isEmpty()
                        || types.valueStream()
                                .anyMatch(type -> type.asInt()
                                        == channel.json().path("type").asInt()));
    }
}
