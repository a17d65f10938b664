package patina.material;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;
import patina.finding.FindingException;

/** Names a material or an image by all that is in it, alike in every run and wherever the project lies. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Reads the images. */
    public static String of(ResolvedMaterial material) throws FindingException {
        return Digest.of(describe(material));
    }

    public static String of(ImageSource image) throws FindingException {
        return Digest.of(image.read());
    }

    /** By reflection, so that no field added to a material can be forgotten here. */
    private static String describe(@Nullable Object value) throws FindingException {
        if (value instanceof ImageSource image) {
            return of(image);
        }
        if (value instanceof Record fields) {
            StringBuilder text = new StringBuilder(value.getClass().getSimpleName()).append('(');
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                text.append(describe(read(component, fields))).append(',');
            }
            return text.append(')').toString();
        }
        if (value instanceof Map<?, ?> map) {
            return describe(map.entrySet());
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return describe(List.of(entry.getKey(), entry.getValue()));
        }
        if (value instanceof Collection<?> items) {
            Collection<String> parts = value instanceof Set ? new TreeSet<>() : new ArrayList<>();
            for (Object item : items) {
                parts.add(describe(item));
            }
            return parts.toString();
        }
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum) {
            return String.valueOf(value);
        }
        if (value instanceof String text) {
            return text.length() + ":" + text;
        }
        throw new IllegalStateException("A fingerprint cannot describe " + value.getClass());
    }

    private static @Nullable Object read(RecordComponent component, Record from) {
        try {
            return component.getAccessor().invoke(from);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException("A fingerprint cannot read " + component, hidden);
        }
    }
}
