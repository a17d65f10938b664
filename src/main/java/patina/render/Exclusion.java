package patina.render;

import java.util.Locale;
import patina.scene.SurfaceId;

/**
 * Something that the rays leave out, wholly or in part.
 *
 * @param surface in the scene as it is drawn, with its prefabs expanded
 * @param part the name of the model's slot; empty for what is no model
 */
public record Exclusion(SurfaceId surface, String actorName, String part, Reason reason) {
    public enum Reason {
        SKINNED("Skinned. The raster draws it, and it casts no traced shadow or reflection."),
        MORPHED("Has morph targets. The raster draws it, and it casts no traced shadow or reflection."),
        NO_TANGENTS("Has no tangents. It is traced with its vertex normals, so a normal map has no effect.");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }

        /** Such as {@code no-tangents}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Such as "Fox: body". */
    public String name() {
        return part.isEmpty() ? actorName : actorName + ": " + part;
    }
}
