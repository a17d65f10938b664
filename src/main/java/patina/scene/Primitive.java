package patina.scene;

import java.util.Map;
import patina.geometry.Shape;

/** A built-in shape with one surface. */
public record Primitive(Shape shape, Look look) implements Surfaced {
    /** The part that names a primitive's only surface. */
    public static final String PART = "";

    @Override
    public Map<String, Look> looks() {
        return Map.of(PART, look);
    }

    @Override
    public Primitive withLook(String part, Look newLook) {
        return new Primitive(shape, newLook);
    }
}
