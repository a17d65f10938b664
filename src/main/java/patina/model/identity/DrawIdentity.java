package patina.model.identity;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import patina.geometry.Aabb;

/**
 * What tells a draw from the others when its file is exported again.
 *
 * @param name for people; it never makes a match
 * @param sourceId the id that the file gives in its {@code extras}, which several draws may share
 * @param geometry a digest of the triangles' corners
 * @param placement a digest of the transform in the rest pose
 */
public record DrawIdentity(String name, @Nullable String sourceId, String geometry, String placement, Traits traits) {
    /**
     * What still says something about a draw after an edit. A sidecar may leave these out.
     *
     * @param node the name of its node, which can forbid a match and never makes one
     * @param bounds in the model's space and rest pose
     */
    public record Traits(String node, Aabb bounds, Sketch corners, Sketch uvs) {
        /** 1 for the same bounds, 2/3 for one twice the size of the other, 0 when they lie a diagonal apart. */
        double closeness(Traits other) {
            if (bounds.isEmpty() || other.bounds.isEmpty()) {
                return 0;
            }
            double apart = bounds.min().minus(other.bounds.min()).length()
                    + bounds.max().minus(other.bounds.max()).length();
            return apart == 0 ? 1 : Math.max(0, 1 - apart / (2 * (bounds.radius() + other.bounds.radius())));
        }
    }

    /** Equal for a draw that nothing has happened to. */
    String content() {
        return String.join("\n", name, Objects.requireNonNullElse(sourceId, ""), geometry, placement);
    }

    /** Whether the file says that the two are different objects. */
    boolean contradicts(DrawIdentity other) {
        return sourceId != null && other.sourceId != null && !sourceId.equals(other.sourceId);
    }
}
