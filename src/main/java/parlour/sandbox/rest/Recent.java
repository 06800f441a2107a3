package parlour.sandbox.rest;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A map that forgets its oldest entries beyond a size. Not thread-safe. */
final class Recent<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>();
    private final int size;

    Recent(int size) {
        this.size = size;
    }

    void put(K key, V value) {
        entries.put(key, value);
        if (entries.size() > size) {
            entries.remove(entries.keySet().iterator().next());
        }
    }

    Optional<V> get(K key) {
        return Optional.ofNullable(entries.get(key));
    }
}
