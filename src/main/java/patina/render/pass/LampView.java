package patina.render.pass;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.stage.PlacedLight;
import patina.scene.Light;

/**
 * What one shadow map of a point or spot light looks at.
 *
 * @param slope the tangent of half its angle
 */
record LampView(Vec3 position, Vec3 forward, double slope, double range) {
    /** Texels. {@code local_shadow.glsl} has the same number. */
    static final int SIDE = 512;

    /** Metres within which nothing casts. {@code local_shadow.glsl} has the same number. */
    private static final double NEAR = 0.05;

    /** Keeps the filter inside the map. */
    private static final double MARGIN = 1 + 16.0 / SIDE;

    /** Degrees. One map would be too coarse for a wider cone. */
    private static final double WIDEST_CONE = 60;

    /** One for a spot light; else six, towards +X, -X, +Y, -Y, +Z and -Z. */
    static List<LampView> of(PlacedLight placed) {
        Light light = placed.light();
        if (light.kind() == Light.Kind.SPOT && light.outerDegrees() <= WIDEST_CONE) {
            double slope = Math.tan(Math.toRadians(Math.max(1, light.outerDegrees())));
            return List.of(new LampView(placed.position(), placed.direction(), MARGIN * slope, light.range()));
        }
        return Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(axis -> new LampView(placed.position(), axis, MARGIN, light.range()))
                .toList();
    }

    Vec3 right() {
        return forward.cross(Math.abs(forward.y()) > 0.9 ? Vec3.Z : Vec3.Y).normalized();
    }

    Vec3 up() {
        return right().cross(forward);
    }

    /** For points relative to the light. The depth that it gives is 1 - near / distance along the axis. */
    Matrix4d relativeToClip() {
        return new Matrix4d()
                .m00(1 / slope)
                .m11(1 / slope)
                .m22(-1)
                .m23(-1)
                .m32(-2 * NEAR)
                .m33(0)
                .mul(new Matrix4d().setLookAlong(forward.toJoml(), up().toJoml()));
    }

    /** Whether something in a box could cast a shadow in this view. */
    Predicate<Aabb> reach() {
        Frustum frustum = new Frustum(relativeToClip(), position);
        Aabb lit = Aabb.around(position, range);
        return box -> lit.intersects(box) && frustum.touches(box);
    }
}
