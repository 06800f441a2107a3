package parlour.sandbox.world;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;

/** The kinds of component that the stand-in takes, with Discord's numbers for them. */
public enum Part {
    ROW(1),
    BUTTON(2),
    /** A menu of the bot's own options, or of channels. */
    SELECT(3),
    TEXT_INPUT(4),
    SECTION(9),
    TEXT(10),
    THUMBNAIL(11),
    GALLERY(12),
    FILE(13),
    SEPARATOR(14),
    CONTAINER(17),
    LABEL(18);

    private final int type;

    Part(int type) {
        this.type = type;
    }

    static Part of(JsonNode component) {
        return Arrays.stream(values())
                .filter(part -> part.is(component))
                .findFirst()
                .orElseThrow(
                        () -> new ApiError(400, 50_035, "Invalid Form Body: component type " + component.path("type")));
    }

    public boolean is(JsonNode component) {
        return component.path("type").asInt() == type || (this == SELECT && Inputs.selectsChannels(component));
    }
}
