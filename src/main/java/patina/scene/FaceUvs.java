package patina.scene;

import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Plane;
import patina.geometry.Scalars;
import patina.geometry.Vec3;

/** How a {@link FaceUv} follows a transform, and how it passes to a face that looks another way. */
public final class FaceUvs {
    /** The cosine within which one of three perpendicular directions always lies. */
    private static final double ALWAYS_REACHED = 0.577;

    private static final double TINY = 1e-9;

    private FaceUvs() {}

    /**
     * The mapping under which {@code change * p} has the UV that {@code p} had: texture lock, for edits that move a
     * brush's planes. It holds under any invertible affine change, mirrors and shears included.
     */
    public static FaceUv carried(FaceUv uv, Matrix4dc change) {
        return pulledBack(uv, change.invertAffine(new Matrix4d()));
    }

    /** The mapping under which {@code p} has the UV that {@code change * p} has. A change that is not finite gives {@code uv}. */
    public static FaceUv pulledBack(FaceUv uv, Matrix4dc change) {
        if (!change.isFinite()) {
            return uv;
        }
        Vec3 origin = Vec3.ZERO.transformedAsPoint(change);
        Vec3 x = Vec3.X.transformedAsDirection(change);
        Vec3 y = Vec3.Y.transformedAsDirection(change);
        Vec3 z = Vec3.Z.transformedAsDirection(change);
        Vec3 u = uv.uAxis();
        Vec3 v = uv.vAxis();
        return new FaceUv(
                new Vec3(u.dot(x), u.dot(y), u.dot(z)),
                new Vec3(v.dot(x), v.dot(y), v.dot(z)),
                uv.u(origin),
                uv.v(origin));
    }

    /** The plane on which {@code change} puts the points of another. Its normal still points out of a mirrored solid. */
    public static Plane carried(Plane plane, Matrix4dc change) {
        return pulledBack(plane, change.invertAffine(new Matrix4d()));
    }

    /** The plane of the points that {@code change} puts on another. */
    public static Plane pulledBack(Plane plane, Matrix4dc change) {
        FaceUv height = pulledBack(new FaceUv(plane.normal(), Vec3.ZERO, -plane.distance(), 0), change);
        double length = height.uAxis().length();
        return new Plane(height.uAxis().times(1 / length), -height.uOffset() / length);
    }

    /**
     * Lock off: the mapping that keeps a face's texture where it was in the world when its actor's transform changes.
     * Where the face has turned so far that it would smear, the projection turns by a right angle.
     */
    public static FaceUv stayingPut(Face face, Transform before, Transform after) {
        Matrix4d was = before.matrix();
        Matrix4d now = after.matrix();
        if (before.equals(after) || !isInvertible(was) || !isInvertible(now)) {
            return face.uv();
        }
        FaceUv world = carried(face.uv(), was);
        Vec3 normal = carried(face.plane(), now).normal();
        double sharpnessBefore = sharpness(world, carried(face.plane(), was).normal());
        boolean smears = sharpness(world, normal) < Math.min(sharpnessBefore, ALWAYS_REACHED) - TINY;
        return tidy(pulledBack(smears ? facing(world, normal, Vec3.ZERO) : world, now));
    }

    public static boolean isInvertible(Matrix4dc matrix) {
        return matrix.invertAffine(new Matrix4d()).isFinite();
    }

    /** 1 where the texture is projected squarely onto a face with that normal, and 0 where it smears into lines. */
    public static double sharpness(FaceUv uv, Vec3 normal) {
        return Math.abs(uv.uAxis().normalized().cross(uv.vAxis().normalized()).dot(normal));
    }

    /** Whether the texture reads backwards from outside a face with that normal. */
    public static boolean isMirrored(FaceUv uv, Vec3 normal) {
        return uv.uAxis().cross(uv.vAxis()).dot(normal) > 0;
    }

    /** Whether the axes span a plane, without which there is no picture to see. */
    public static boolean isUsable(FaceUv uv) {
        return uv.uAxis().normalized().cross(uv.vAxis().normalized()).length() > TINY;
    }

    /** The direction, of length 1, along which usable axes project, on the side that {@code front} points to. */
    public static Vec3 projection(FaceUv uv, Vec3 front) {
        Vec3 along = uv.vAxis().cross(uv.uAxis()).normalized();
        return along.dot(front) < 0 ? along.times(-1) : along;
    }

    /** What is to the right for someone upright who looks at a face with that normal; on floors and ceilings, X. */
    public static Vec3 rightOf(Vec3 normal) {
        Vec3 level = Vec3.Y.cross(normal);
        return level.length() < 1e-6 ? Vec3.X : level.normalized();
    }

    /**
     * The same projection if it suits that normal best, or else one at a right angle to it, with the same scale and
     * angle and the same UV at {@code pivot}. Unusable axes give {@link FaceUv#projectedOn}.
     */
    public static FaceUv facing(FaceUv uv, Vec3 normal, Vec3 pivot) {
        return facing(uv, uv.vAxis().cross(uv.uAxis()), normal, pivot);
    }

    /** The same, for a mapping that is seen from the side that {@code front} points to. */
    public static FaceUv facing(FaceUv uv, Vec3 front, Vec3 normal, Vec3 pivot) {
        if (!isUsable(uv)) {
            return FaceUv.projectedOn(normal);
        }
        Vec3 out = projection(uv, front);
        Vec3 best = out;
        for (Vec3 side : List.of(rightOf(out), out.cross(rightOf(out)))) {
            if (Math.abs(side.dot(normal)) > Math.abs(best.dot(normal)) + TINY) {
                best = side.times(Math.signum(side.dot(normal)));
            }
        }
        return best.equals(out) ? uv : projectedAlong(uv, out, best, pivot);
    }

    /** Moves a mapping from one {@link #projection} to another, with the same scale and angle and the same UV at {@code pivot}. */
    public static FaceUv projectedAlong(FaceUv uv, Vec3 from, Vec3 to, Vec3 pivot) {
        UnaryOperator<Vec3> moved = axis -> rightOf(to)
                .times(axis.dot(rightOf(from)))
                .plus(to.cross(rightOf(to)).times(axis.dot(from.cross(rightOf(from)))));
        return withAxes(uv, moved.apply(uv.uAxis()), moved.apply(uv.vAxis()), pivot);
    }

    /** Other axes, with the offsets under which {@code pivot} keeps its UV. */
    public static FaceUv withAxes(FaceUv uv, Vec3 uAxis, Vec3 vAxis, Vec3 pivot) {
        return new FaceUv(uAxis, vAxis, uv.u(pivot) - uAxis.dot(pivot), uv.v(pivot) - vAxis.dot(pivot));
    }

    /** The texture turned about the line through {@code pivot} along {@code axis}, counter-clockwise from its tip. */
    public static FaceUv turned(FaceUv uv, Vec3 axis, double radians, Vec3 pivot) {
        return carried(
                uv,
                new Matrix4d()
                        .translate(pivot.toJoml())
                        .rotate(radians, axis.normalized().toJoml())
                        .translate(pivot.times(-1).toJoml()));
    }

    /** Without the noise of arithmetic, which would otherwise reach a file. */
    public static FaceUv tidy(FaceUv uv) {
        return new FaceUv(tidy(uv.uAxis()), tidy(uv.vAxis()), tidy(uv.uOffset()), tidy(uv.vOffset()));
    }

    private static Vec3 tidy(Vec3 axis) {
        return new Vec3(tidy(axis.x()), tidy(axis.y()), tidy(axis.z()));
    }

    private static double tidy(double value) {
        return Scalars.rounded(value, 1e12);
    }
}
