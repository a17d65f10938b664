package patina.render.stage;

import java.util.HashMap;
import java.util.Map;

/** One object for each value that is in use. */
final class Shared<T> {
    private record Use<T>(T value, int count) {}

    private final Map<T, Use<T>> uses = new HashMap<>();

    /** The first object that was equal to this one. Each call is paired with a {@link #release}. */
    T acquire(T value) {
        return uses.merge(value, new Use<>(value, 1), (use, one) -> new Use<>(use.value(), use.count() + 1))
                .value();
    }

    void release(T value) {
        uses.computeIfPresent(value, (key, use) -> use.count() == 1 ? null : new Use<>(use.value(), use.count() - 1));
    }
}
