package patina.render;

import org.jspecify.annotations.Nullable;
import patina.geometry.Shape;
import patina.material.ResolvedMaterial;
import patina.model.Model;

/**
 * How a material is shown by itself, in the studio that thumbnails use.
 *
 * @param model shown instead of the shape, with the material in every slot
 * @param yawDegrees the camera's turn about Y; at 0 it looks at the face of a plane, and above 0 from the right
 * @param pitchDegrees the camera's tilt; below 0 it looks down from above
 * @param lightDegrees the lights' turn about Y, the same way round as the camera's
 */
public record MaterialPreview(
        Shape shape, @Nullable Model model, double yawDegrees, double pitchDegrees, double lightDegrees) {
    /** What a material's thumbnail shows. */
    public static final MaterialPreview DEFAULT = new MaterialPreview(Shape.SPHERE, null, 0, -12, 0);

    /** For a live view, which puts it on plain grey. Equal arguments give equal requests. */
    public FrameRequest request(ResolvedMaterial material, int width, int height) {
        return Studio.of(this, material, width, height, ViewMode.LIT);
    }
}
