package patina.edit.texture;

import patina.geometry.Scalars;
import patina.geometry.Vec3;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;

/** The numbers that the face inspector shows for a mapping in the world. Setting one leaves the others as they are. */
public enum Alignment {
    /** Tiles at the world's origin, from 0 up to 1. */
    OFFSET_U,
    OFFSET_V,
    /** Metres that one tile covers. */
    SCALE_U,
    SCALE_V,
    /** Degrees counter-clockwise from upright as seen from outside, above -180 and up to 180. */
    ANGLE;

    /** Metres per tile. */
    public static final double SMALLEST_SCALE = 0.001;

    public static final double LARGEST_SCALE = 10_000;

    /** Past this many tiles or degrees, a number is a slip of the hand. */
    private static final double LARGEST_NUMBER = 10_000;

    /** To six decimals, so that faces which differ only by the noise of arithmetic are not mixed. */
    public double of(WorldFace face) {
        FaceUv uv = face.uv();
        return switch (this) {
            case OFFSET_U -> fraction(uv.uOffset());
            case OFFSET_V -> fraction(uv.vOffset());
            case SCALE_U -> rounded(1 / uv.uAxis().length());
            case SCALE_V -> rounded(1 / uv.vAxis().length());
            case ANGLE -> rounded(angleOf(face)) == -180 ? 180 : rounded(angleOf(face));
        };
    }

    public boolean allows(double value) {
        return (this == SCALE_U || this == SCALE_V)
                ? Math.abs(value) >= SMALLEST_SCALE && Math.abs(value) <= LARGEST_SCALE
                : Math.abs(value) <= LARGEST_NUMBER;
    }

    /** A negative scale flips the texture along that axis as well. An offset keeps its whole tiles. */
    FaceUv set(WorldFace face, double value) {
        FaceUv uv = face.uv();
        Vec3 u = uv.uAxis();
        Vec3 v = uv.vAxis();
        return switch (this) {
            case OFFSET_U -> new FaceUv(u, v, Math.floor(rounded(uv.uOffset())) + value, uv.vOffset());
            case OFFSET_V -> new FaceUv(u, v, uv.uOffset(), Math.floor(rounded(uv.vOffset())) + value);
            case SCALE_U -> FaceUvs.withAxes(uv, u.normalized().times(1 / value), v, Vec3.ZERO);
            case SCALE_V -> FaceUvs.withAxes(uv, u, v.normalized().times(1 / value), Vec3.ZERO);
            case ANGLE -> UvMoves.turned(face, value - angleOf(face), Vec3.ZERO);
        };
    }

    /** Read from V, so that a mirrored U leaves it alone. */
    private static double angleOf(WorldFace face) {
        Vec3 out = FaceUvs.projection(face.uv(), face.normal());
        Vec3 right = FaceUvs.rightOf(out);
        Vec3 down = face.uv().vAxis();
        return Math.toDegrees(Math.atan2(down.dot(right), -down.dot(out.cross(right))));
    }

    private static double fraction(double tiles) {
        return rounded(tiles - Math.floor(rounded(tiles)));
    }

    private static double rounded(double value) {
        return Scalars.rounded(value, 1e6);
    }
}
