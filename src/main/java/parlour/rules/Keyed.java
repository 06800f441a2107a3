package parlour.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Optional;

/** An enum whose constants are stored or shown. Each spells out its key, so that a new Java name changes nothing. */
public interface Keyed {
    /** The constant's name in options, button ids, stored rows, metrics and the keys of sentences. */
    @JsonValue
    String key();

    static <E extends Enum<E> & Keyed> Optional<E> find(Class<E> type, String key) {
        return Arrays.stream(type.getEnumConstants())
                .filter(it -> it.key().equals(key))
                .findFirst();
    }
}
