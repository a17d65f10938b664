package patina.model.identity;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sorts items by a key, keeping their order. */
final class Keys {
    private Keys() {}

    static <T, K> Map<K, List<T>> groups(Collection<T> items, Function<T, K> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** The items whose key no other item has. */
    static <T, K> Map<K, T> unique(Collection<T> items, Function<T, K> key) {
        Map<K, T> unique = new LinkedHashMap<>();
        groups(items, key).forEach((shared, group) -> {
            if (group.size() == 1) {
                unique.put(shared, group.get(0));
            }
        });
        return unique;
    }
}
