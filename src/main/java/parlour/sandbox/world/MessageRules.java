package parlour.sandbox.world;

import static parlour.sandbox.world.ApiError.require;
import static parlour.sandbox.world.ApiError.requireSize;
import static parlour.sandbox.world.ApiError.requireText;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Discord's limits on messages and modals, above all those that its OpenAPI file does not state. */
public final class MessageRules {
    private static final int LINK_STYLE = 5;
    private static final Set<Part> IN_CONTAINER =
            Set.of(Part.ROW, Part.SECTION, Part.TEXT, Part.GALLERY, Part.FILE, Part.SEPARATOR);

    private MessageRules() {}

    /** Checks a message as it would stand after the request. */
    static void checkMessage(JsonNode body) {
        List<JsonNode> all = Json.components(body).toList();
        boolean hasContent = !body.path("content").asText("").isBlank();
        if (all.isEmpty()
                && !hasContent
                && body.path("embeds").isEmpty()
                && body.path("attachments").isEmpty()) {
            throw new ApiError(400, 50_006, "Cannot send an empty message");
        }
        if ((body.path("flags").asInt() & Post.COMPONENTS_V2) != 0) {
            require(!hasContent && body.path("embeds").isEmpty(), "content and embeds cannot go with Components V2");
            require(all.size() <= 40, "a message has at most 40 components");
            requireChildren(body, part -> part == Part.CONTAINER || IN_CONTAINER.contains(part));
        } else {
            requireText(body, "content", 0, 2_000);
            requireSize(body, "components", 0, 5);
            requireChildren(body, part -> part == Part.ROW);
            checkEmbeds(body);
        }
        requireSize(body, "attachments", 0, 10);
        checkAll(all);
    }

    public static void checkModal(JsonNode modal) {
        requireText(modal, "custom_id", 1, 100);
        requireText(modal, "title", 1, 45);
        requireSize(modal, "components", 1, 5);
        requireChildren(modal, part -> part == Part.LABEL || part == Part.TEXT);
        List<JsonNode> all = Json.components(modal).toList();
        require(all.stream().noneMatch(part -> part.path("disabled").asBoolean()), "a modal has nothing disabled");
        require(
                all.stream()
                        .noneMatch(part -> part.path("min_values").asInt(1) == 0
                                && part.path("required").asBoolean(true)),
                "a required select has min_values of at least 1");
        checkAll(all);
    }

    public static void checkChoices(JsonNode data) {
        requireSize(data, "choices", 0, 25);
        for (JsonNode choice : data.path("choices")) {
            requireText(choice, "name", 1, 100);
            requireText(choice, "value", 0, 100);
        }
    }

    private static void checkAll(List<JsonNode> all) {
        all.forEach(MessageRules::checkComponent);
        int characters = all.stream()
                .mapToInt(part -> part.path("content").asText("").length())
                .sum();
        require(characters <= 4_000, "text displays hold at most 4000 characters in all");
        for (String field : List.of("custom_id", "id")) {
            List<JsonNode> ids = all.stream()
                    .filter(part -> part.hasNonNull(field))
                    .map(part -> part.get(field))
                    .toList();
            require(Set.copyOf(ids).size() == ids.size(), "each " + field + " must be unique");
        }
    }

    private static void checkComponent(JsonNode component) {
        switch (Part.of(component)) {
            case ROW -> {
                boolean select = Part.SELECT.is(component.path("components").path(0));
                requireSize(component, "components", 1, select ? 1 : 5);
                requireChildren(component, part -> select || part == Part.BUTTON);
            }
            case BUTTON -> {
                requireText(component, "label", component.hasNonNull("emoji") ? 0 : 1, 80);
                boolean link = component.path("style").asInt() == LINK_STYLE;
                requireText(component, "custom_id", link ? 0 : 1, link ? 0 : 100);
                requireText(component, "url", link ? 1 : 0, link ? 512 : 0);
            }
            case SELECT -> checkSelect(component);
            case TEXT_INPUT -> {
                requireText(component, "custom_id", 1, 100);
                requireText(component, "placeholder", 0, 100);
                requireText(component, "value", 0, 4_000);
            }
            case SECTION -> {
                requireSize(component, "components", 1, 3);
                requireChildren(component, part -> part == Part.TEXT);
                JsonNode accessory = component.path("accessory");
                require(Part.BUTTON.is(accessory) || Part.THUMBNAIL.is(accessory), "a section needs an accessory");
            }
            case TEXT -> require(!component.path("content").asText("").isBlank(), "a text display needs text");
            case GALLERY -> {
                requireSize(component, "items", 1, 10);
                component.path("items").forEach(item -> requireText(item, "description", 0, 1_024));
            }
            case CONTAINER -> {
                requireSize(component, "components", 1, 40);
                requireChildren(component, IN_CONTAINER::contains);
            }
            case LABEL -> {
                requireText(component, "label", 1, 45);
                requireText(component, "description", 0, 100);
            }
            case THUMBNAIL, FILE, SEPARATOR -> requireText(component, "description", 0, 1_024);
        }
    }

    private static void checkSelect(JsonNode select) {
        requireText(select, "custom_id", 1, 100);
        requireText(select, "placeholder", 0, 150);
        int most = select.path("max_values").asInt(1);
        require(select.path("min_values").asInt(1) <= most && most >= 1 && most <= 25, "a select takes 1 to 25 values");
        if (Inputs.selectsChannels(select)) {
            requireSize(select, "default_values", 0, most);
            return;
        }
        requireSize(select, "options", most, 25);
        require(
                select.path("options").findValues("default").stream()
                                .filter(JsonNode::asBoolean)
                                .count()
                        <= most,
                "a select has at most max_values defaults");
        for (JsonNode option : select.path("options")) {
            requireText(option, "label", 1, 100);
            requireText(option, "value", 1, 100);
            requireText(option, "description", 0, 100);
        }
    }

    private static void checkEmbeds(JsonNode body) {
        requireSize(body, "embeds", 0, 10);
        int characters = Stream.of("title", "description", "name", "value", "text")
                .flatMap(field -> body.path("embeds").findValuesAsText(field).stream())
                .mapToInt(String::length)
                .sum();
        require(characters <= 6_000, "embeds hold at most 6000 characters in all");
    }

    private static void requireChildren(JsonNode parent, Predicate<Part> allowed) {
        for (JsonNode child : parent.path("components")) {
            require(allowed.test(Part.of(child)), Part.of(child) + " is not allowed there");
        }
    }
}
