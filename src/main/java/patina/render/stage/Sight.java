package patina.render.stage;

import java.util.function.Predicate;
import patina.geometry.Aabb;
import patina.geometry.Vec3;

/**
 * How a pass looks at a stage, which decides what it can do without.
 *
 * @param sees whether anything in a box may show
 * @param parallel whether all rays go along {@code forward}, as in an orthographic view
 * @param pixel metres; in perspective, at a distance of one metre
 * @param draftFaces how many faces a draft draws, the largest in the picture first; 0 for no draft
 * @param software whether the driver draws on the processor, where testing a face is far cheaper than drawing it
 */
public record Sight(
        Predicate<Aabb> sees,
        Vec3 position,
        Vec3 forward,
        boolean parallel,
        double pixel,
        int draftFaces,
        boolean software) {
    /** For a shadow map, whose pixels are texels. */
    public static Sight ofLight(Predicate<Aabb> sees, Vec3 position, boolean parallel, double texel) {
        return new Sight(sees, position, Vec3.ZERO, parallel, texel, 0, false);
    }

    /** The least that a pixel measures anywhere in a box, in metres. */
    double pixelAt(Aabb box) {
        return parallel ? pixel : pixel * box.distanceTo(position);
    }
}
