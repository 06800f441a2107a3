package parlour.sandbox.rest;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.sandbox.world.ApiError;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Upload;
import parlour.sandbox.world.Uploads;
import parlour.sandbox.world.World;

/** The application's emojis. They belong to the application, and so outlast any connection of the bot's. */
public final class Emojis {
    private static final Pattern NAME = Pattern.compile("\\w{2,32}");
    private static final Pattern DATA_URI = Pattern.compile("data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)");
    private static final int LARGEST = 256 << 10;
    private static final int MOST = 2_000;

    private final Map<String, Long> idsByName = new LinkedHashMap<>();
    private final World world;
    private final Uploads uploads;

    Emojis(World world, Uploads uploads) {
        this.world = world;
        this.uploads = uploads;
    }

    public Map<String, Long> idsByName() {
        synchronized (world) {
            return Collections.unmodifiableMap(new LinkedHashMap<>(idsByName));
        }
    }

    JsonNode list() {
        return Json.object(
                "items", Json.array(idsByName.entrySet().stream().map(it -> json(it.getKey(), it.getValue()))));
    }

    JsonNode create(Call call) {
        String name = call.body().path("name").asText("");
        ApiError.require(NAME.matcher(name).matches(), "an emoji's name is 2 to 32 letters, digits and underscores");
        byte[] image = decode(call.body().path("image").asText(""));
        ApiError.require(image.length <= LARGEST, "an emoji is at most 256 KiB");
        if (idsByName.containsKey(name)) {
            throw ApiError.invalidField(
                    "name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "there is an emoji named " + name);
        }
        if (idsByName.size() == MOST) {
            throw new ApiError(400, 30_008, "Maximum number of emojis reached");
        }
        long id = world.newId();
        idsByName.put(name, id);
        uploads.addEmoji(id, new Upload(name + ".png", image));
        return json(name, id);
    }

    private static byte[] decode(String dataUri) {
        Matcher image = DATA_URI.matcher(dataUri);
        ApiError.require(image.matches(), "an image is a data URI");
        try {
            return Base64.getDecoder().decode(image.group(1));
        } catch (IllegalArgumentException malformed) {
            throw new ApiError(400, 50_035, "Invalid Form Body: an image is in Base64");
        }
    }

    private JsonNode json(String name, long id) {
        return Json.object(
                        "id",
                        Long.toString(id),
                        "name",
                        name,
                        "user",
                        world.bot().json(),
                        "roles",
                        List.of())
                .put("require_colons", true)
                .put("managed", false)
                .put("animated", false)
                .put("available", true);
    }
}
