package patina.scene;

import patina.geometry.Vec3;

/** Maps a point of a brush, in its actor's space, to UVs. The axes are tiles per metre, whatever the texture's size. */
public record FaceUv(Vec3 uAxis, Vec3 vAxis, double uOffset, double vOffset) {
    /** One tile a metre, upright on walls and unmirrored, projected along the world axis nearest to the normal. */
    public static FaceUv projectedOn(Vec3 normal) {
        int axis = normal.dominantAxis();
        Vec3 facing = Vec3.ZERO.with(axis, Math.signum(normal.get(axis)));
        Vec3 right = axis == 1 ? Vec3.X : Vec3.Y.cross(facing);
        return new FaceUv(right, right.cross(facing), 0, 0);
    }

    public double u(Vec3 point) {
        return uAxis.dot(point) + uOffset;
    }

    public double v(Vec3 point) {
        return vAxis.dot(point) + vOffset;
    }
}
