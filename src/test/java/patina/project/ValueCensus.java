package patina.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import patina.scene.Brush;

/**
 * Walks values of the product through their records and collections, and tells what their types could hold and they do
 * not show: a constant, a kind of a sealed type, or a second value of a field.
 */
final class ValueCensus {
    /** The values that each field has had, by a name such as {@code Fog.haze}. */
    private final Map<String, Set<@Nullable Object>> fields = new TreeMap<>();

    /** Classes and constants. */
    private final Set<Object> seen = new HashSet<>();

    private final Set<Object> possible = new HashSet<>();

    void count(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            count(map.values());
        } else if (value instanceof Collection<?> items) {
            items.forEach(this::count);
        } else if (value instanceof Enum<?> constant) {
            seen.add(constant);
            possible.addAll(List.of(constant.getDeclaringClass().getEnumConstants()));
        } else if (value != null && value.getClass().getName().startsWith("patina.")) {
            countObject(value);
        }
    }

    private void countObject(Object value) {
        seen.add(value.getClass());
        noteSiblingsOf(value.getClass());
        if (value instanceof Brush brush) {
            count(brush.faces());
            return;
        }
        assertThat(value).as("a value whose parts can be listed").isInstanceOf(Record.class);
        for (RecordComponent field : value.getClass().getRecordComponents()) {
            Object part = ReflectionSupport.invokeMethod(field.getAccessor(), value);
            fields.computeIfAbsent(value.getClass().getSimpleName() + "." + field.getName(), first -> new HashSet<>())
                    .add(part);
            count(part);
        }
    }

    private void noteSiblingsOf(Class<?> type) {
        for (Class<?> parent : type.getInterfaces()) {
            if (parent.isSealed()) {
                seen.add(parent);
                possible.addAll(List.of(parent.getPermittedSubclasses()));
                noteSiblingsOf(parent);
            }
        }
    }

    /** Sorted. A field with one value counts, since that may be its default. */
    List<String> gaps() {
        return Stream.concat(
                        possible.stream().filter(each -> !seen.contains(each)).map(ValueCensus::nameOf),
                        fields.entrySet().stream()
                                .filter(field -> field.getValue().size() < 2)
                                .map(Map.Entry::getKey))
                .sorted()
                .toList();
    }

    private static String nameOf(Object constantOrClass) {
        return constantOrClass instanceof Enum<?> constant
                ? constant.getDeclaringClass().getSimpleName() + "." + constant.name()
                : ((Class<?>) constantOrClass).getSimpleName();
    }
}
