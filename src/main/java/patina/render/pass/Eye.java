package patina.render.pass;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.render.stage.Sight;

/**
 * A camera for one frame. Shaders work in world axes with the eye as the origin, which keeps floats precise far from the
 * world's own origin.
 */
public final class Eye {
    /** Metres. */
    private static final double LEAST_NEAR = 1e-5;

    private static final double GREATEST_NEAR = 1000;

    final Viewpoint viewpoint;
    final double aspect;

    /** The tangent of half the vertical field of view; in an orthographic view, half its height in metres. */
    final double slopeY;

    final double near;
    final Matrix4d relativeToClip;
    private final Frustum frustum;

    /** The near plane goes as far out as {@code clearance} metres of empty space allow, and there is no far plane. */
    public Eye(Viewpoint viewpoint, double aspect, double clearance) {
        this.viewpoint = viewpoint;
        this.aspect = aspect;
        slopeY = viewpoint.metresPerPixelAtOneMetre(2);
        double toCorner = new Vec3(slopeY * aspect, slopeY, 1).length();
        near = Math.max(LEAST_NEAR, Math.min(GREATEST_NEAR, 0.9 * clearance / toCorner));
        relativeToClip = new Matrix4d()
                .setPerspective(Math.toRadians(viewpoint.fovYDegrees()), aspect, near, Double.POSITIVE_INFINITY)
                .mul(Viewpoint.rotation(viewpoint.rotationDegrees()).invertAffine());
        frustum = new Frustum(relativeToClip, position());
    }

    /** An orthographic eye. It stands just in front of all that there is to see, where depth and light are most precise. */
    public Eye(Viewpoint from, double aspect, Aabb seen) {
        DoubleSummaryStatistics depths = (seen.isEmpty() ? List.of(Vec3.ZERO) : seen.corners())
                .stream()
                        .mapToDouble(corner -> corner.minus(from.position()).dot(from.forward()))
                        .summaryStatistics();
        double depth = depths.getMax() - depths.getMin();
        double margin = 1 + depth / 100;
        viewpoint = from.movedTo(from.position().plus(from.forward().times(depths.getMin() - margin)));
        this.aspect = aspect;
        slopeY = from.orthoHeight() / 2;
        near = 0;
        relativeToClip = new Matrix4d()
                .setOrthoSymmetric(2 * slopeY * aspect, 2 * slopeY, near, depth + 2 * margin)
                .mul(Viewpoint.rotation(viewpoint.rotationDegrees()).invertAffine());
        frustum = new Frustum(relativeToClip, position());
    }

    /** What {@link #slopeY} is multiplied by to give half the picture's height at that depth. */
    double spreadAt(double depth) {
        return viewpoint.isOrthographic() ? 1 : depth;
    }

    public Vec3 position() {
        return viewpoint.position();
    }

    /** For a picture so many pixels high. */
    public Sight sight(int height, int draftFaces, boolean software) {
        return new Sight(
                this::sees,
                position(),
                viewpoint.forward(),
                viewpoint.isOrthographic(),
                2 * slopeY / height,
                draftFaces,
                software);
    }

    public boolean sees(Aabb box) {
        return frustum.touches(box);
    }
}
