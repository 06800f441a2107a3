package parlour.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.rules.Fact;
import parlour.rules.Rules;
import parlour.rules.State;

/** Turns facts into their stored name and JSON, and back. */
final class FactFormat {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final ClassValue<Map<String, Class<?>>> BY_NAME = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> facts) {
            return Arrays.stream(facts.getPermittedSubclasses())
                    .collect(Collectors.toMap(FactFormat::name, type -> type));
        }
    };

    private FactFormat() {}

    static String name(Class<?> fact) {
        return requireNonNull(fact.getAnnotation(JsonTypeName.class), fact::getName)
                .value();
    }

    static String body(Fact<?> fact) {
        try {
            return JSON.writeValueAsString(fact);
        } catch (JsonProcessingException failure) {
            throw new IllegalStateException("Unwritable fact: " + name(fact.getClass()), failure);
        }
    }

    static <S extends State> Fact<S> read(Rules<S> rules, String name, String body) {
        Class<?> type = Optional.ofNullable(BY_NAME.get(rules.factType()).get(name))
                .orElseThrow(() -> new IllegalStateException("Unknown " + rules.kind() + " fact: " + name));
        try {
            return rules.factType().cast(JSON.readValue(body, type));
        } catch (JsonProcessingException failure) {
            // Jackson's message is left out, since it may quote a secret code.
            throw new IllegalStateException("Unreadable " + rules.kind() + " fact: " + name);
        }
    }
}
