package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the names that are stored, so that renaming something in Java cannot change one. */
class PublicNamesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Set<String> unpinned = new TreeSet<>();

    /** A line of the file may gain a field or a value, and never lose or change one. */
    @Test
    void factsAreStoredUnderTheirReleasedNames() throws Exception {
        List<String> facts = describeFacts();
        assertThat(facts).containsExactlyElementsOf(linesOf(Path.of("src/test/resources/stored-facts.txt"), UTF_8));
    }

    @Test
    void noStoredFieldGoesByItsJavaName() {
        describeFacts();
        assertThat(unpinned).isEmpty();
    }

    private List<String> describeFacts() {
        List<String> lines = new ArrayList<>();
        Bot.rules()
                .forEach(rules -> Arrays.stream(rules.factType().getPermittedSubclasses())
                        .forEach(fact -> lines.add(rules.kind() + " "
                                + fact.getAnnotation(JsonTypeName.class).value() + " "
                                + describe(JSON.constructType(fact)))));
        return lines.stream().sorted().toList();
    }

    /** The shape of a type's JSON, as Jackson sees it. */
    private String describe(JavaType type) {
        if (type.isEnumType()) {
            return Arrays.stream(type.getRawClass().getEnumConstants())
                    .map(constant -> JSON.valueToTree(constant).asText())
                    .collect(joining("|"));
        }
        if (type.isContainerType()) {
            return "[" + describe(type.getContentType()) + "]";
        }
        if (!type.getRawClass().getName().startsWith("parlour.")) {
            return type.getRawClass().getSimpleName();
        }
        BeanDescription bean = JSON.getSerializationConfig().introspect(type);
        if (bean.findJsonValueAccessor() != null) {
            return describe(bean.findJsonValueAccessor().getType());
        }
        return bean.findProperties().stream()
                .map(field -> {
                    if (!field.getAccessor().hasAnnotation(JsonProperty.class)) {
                        unpinned.add(type.getRawClass().getName() + " " + field.getName());
                    }
                    return field.getName() + ": " + describe(field.getPrimaryType());
                })
                .collect(joining(", ", "{", "}"));
    }
}
