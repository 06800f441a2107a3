package parlour.sandbox;

import static parlour.sandbox.ApiError.require;
import static parlour.sandbox.ApiError.requireSize;
import static parlour.sandbox.ApiError.requireText;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The slash commands that the bot has registered. */
public final class Catalogue {
    private static final Pattern NAME = Pattern.compile("[-_\\p{Ll}\\p{Lo}\\p{N}]{1,32}");
    private static final int LAST_NESTING_TYPE = 2;

    private final World world;
    private volatile JsonNode commands = Json.array(Stream.empty());

    Catalogue(World world) {
        this.world = world;
    }

    /** The definitions, as Discord would give them back. */
    public JsonNode commands() {
        return commands;
    }

    /** A bulk overwrite, which deletes whatever it does not list. */
    JsonNode overwrite(Call call) {
        JsonNode given = call.body().deepCopy();
        require(given.isArray() && given.size() <= 100, "there are at most 100 commands");
        requireDistinctNames(given);
        for (JsonNode command : given) {
            check(command);
            int characters = Stream.of("name", "description", "value")
                    .flatMap(field -> command.findValuesAsText(field).stream())
                    .mapToInt(String::length)
                    .sum();
            require(characters <= 8_000, "a definition has at most 8000 characters");
            ((ObjectNode) command)
                    .put("id", Long.toString(world.ids.next()))
                    .put("application_id", Long.toString(world.bot.id()));
        }
        commands = given;
        return given;
    }

    /** The command and its subcommands, outermost first, for a full name such as {@code ladder solve}. */
    List<JsonNode> path(String fullName) {
        List<JsonNode> path = new ArrayList<>();
        JsonNode level = commands;
        for (String name : fullName.split(" ", -1)) {
            JsonNode found =
                    named(level, name).orElseThrow(() -> new IllegalArgumentException("There is no /" + fullName));
            path.add(found);
            level = found.path("options");
        }
        if (level.valueStream().anyMatch(Catalogue::nests)) {
            throw new IllegalArgumentException("/" + fullName + " needs a subcommand");
        }
        return path;
    }

    static Optional<JsonNode> named(JsonNode list, String name) {
        return list.valueStream()
                .filter(it -> it.path("name").asText().equals(name))
                .findFirst();
    }

    private static void check(JsonNode definition) {
        Stream.concat(
                        Stream.of(definition.path("name")),
                        definition.path("name_localizations").valueStream())
                .forEach(name -> require(NAME.matcher(name.asText()).matches(), "bad name " + name));
        requireText(definition, "description", 1, 100);
        requireSize(definition, "options", 0, 25);
        MessageRules.checkChoices(definition);
        require(
                definition.path("choices").isEmpty()
                        || !definition.path("autocomplete").asBoolean(),
                "choices exclude autocomplete");
        JsonNode options = definition.path("options");
        requireDistinctNames(options);
        require(options.valueStream().map(Catalogue::nests).distinct().count() <= 1, "subcommands exclude options");
        require(
                options.valueStream().dropWhile(Catalogue::isRequired).noneMatch(Catalogue::isRequired),
                "required options come first");
        options.forEach(Catalogue::check);
    }

    private static void requireDistinctNames(JsonNode list) {
        require(list.valueStream().map(it -> it.path("name")).distinct().count() == list.size(), "names must differ");
    }

    static boolean isRequired(JsonNode option) {
        return option.path("required").asBoolean();
    }

    private static boolean nests(JsonNode option) {
        return option.path("type").asInt() <= LAST_NESTING_TYPE;
    }
}
