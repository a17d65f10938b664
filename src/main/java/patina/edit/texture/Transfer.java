package patina.edit.texture;

import patina.edit.tool.Modifiers;
import patina.geometry.Vec3;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;

/** The ways in which one face's look passes to another. */
enum Transfer {
    /** The source's projection goes on through the world, turned by a right angle for a face that it would smear. */
    PROJECT("Project"),
    /** The texture folds round the line where the two planes meet, like paper. */
    WRAP("Wrap"),
    MATERIAL_ONLY("Copy");

    /** The sine of the angle within which two planes are parallel. */
    private static final double PARALLEL = 1e-4;

    /** Tiles. Further out than this, the single precision of a GPU starts to show. */
    private static final double FARTHEST_TILE = 1024;

    private final String verb;

    Transfer(String verb) {
        this.verb = verb;
    }

    static Transfer chosenBy(Modifiers held) {
        return held.control() ? MATERIAL_ONLY : held.shift() ? WRAP : PROJECT;
    }

    String verb() {
        return verb;
    }

    /** The target's new mapping in the world. It never smears, whichever ways the two look. */
    FaceUv uv(WorldFace source, WorldFace target) {
        FaceUv from = source.isSmeared() ? UvMoves.squared(source) : source.uv();
        return switch (this) {
            case PROJECT -> FaceUvs.facing(from, source.normal(), target.normal(), Vec3.ZERO);
            case WRAP -> nearZeroAt(wrapped(from, source, target), target.centre());
            case MATERIAL_ONLY -> target.uv();
        };
    }

    private static FaceUv wrapped(FaceUv uv, WorldFace source, WorldFace target) {
        Vec3 seam = source.normal().cross(target.normal());
        double cosine = source.normal().dot(target.normal());
        if (seam.length() < PARALLEL) {
            Vec3 up = source.normal().cross(FaceUvs.rightOf(source.normal()));
            Vec3 between = source.centre().plus(target.centre()).times(0.5);
            return cosine > 0 ? uv : FaceUvs.turned(uv, up, Math.PI, between);
        }
        Vec3 towardsSeam = seam.cross(target.normal());
        Vec3 onSeam = target.centre()
                .minus(towardsSeam.times(source.plane().heightOf(target.centre()) / towardsSeam.dot(source.normal())));
        return FaceUvs.turned(uv, seam, Math.atan2(seam.length(), cosine), onSeam);
    }

    /** Planes that are nearly back to back meet far away. Whole pairs of tiles come off, which even a mirrored repeat hides. */
    private static FaceUv nearZeroAt(FaceUv uv, Vec3 point) {
        return Math.hypot(uv.u(point), uv.v(point)) < FARTHEST_TILE
                ? uv
                : UvMoves.slid(uv, 2 * Math.rint(uv.u(point) / 2), 2 * Math.rint(uv.v(point) / 2));
    }
}
