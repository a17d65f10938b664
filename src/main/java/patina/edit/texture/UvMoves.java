package patina.edit.texture;

import patina.geometry.Vec3;
import patina.scene.FaceUv;
import patina.scene.FaceUvs;

/** The ways to move a texture over a face. Each gives the face's new mapping in the world. */
final class UvMoves {
    private UvMoves() {}

    /** Moves the picture by that many tiles along its own axes. */
    static FaceUv slid(FaceUv uv, double tilesU, double tilesV) {
        return new FaceUv(uv.uAxis(), uv.vAxis(), uv.uOffset() - tilesU, uv.vOffset() - tilesV);
    }

    /** Moves the picture along those of its axes that a viewer with that right and up sees as nearest to them. */
    static FaceUv slidAsSeen(WorldFace face, Vec3 right, Vec3 up, double tilesRight, double tilesUp) {
        // A side wall has no way to the viewer's right, but has one that is to the right of the viewer's up.
        Vec3 across = right.times(1.5).plus(up.cross(face.normal()));
        boolean uIsAcross =
                Math.abs(face.alongU().dot(across)) >= Math.abs(face.alongV().dot(across));
        Vec3 level = uIsAcross ? face.alongU() : face.alongV();
        Vec3 upright = uIsAcross ? face.alongV() : face.alongU();
        double rightwards = level.dot(across) < 0 ? -1 : 1;
        double upwards = upright.dot(face.normal().cross(level)) * rightwards < 0 ? -1 : 1;
        return uIsAcross
                ? slid(face.uv(), rightwards * tilesRight, upwards * tilesUp)
                : slid(face.uv(), upwards * tilesUp, rightwards * tilesRight);
    }

    /** Counter-clockwise as seen from outside. */
    static FaceUv turned(WorldFace face, double degrees, Vec3 pivot) {
        return FaceUvs.turned(face.uv(), FaceUvs.projection(face.uv(), face.normal()), Math.toRadians(degrees), pivot);
    }

    /** Makes the tiles that many times larger. A factor of -1 flips. */
    static FaceUv scaled(FaceUv uv, double factorU, double factorV, Vec3 pivot) {
        return FaceUvs.withAxes(uv, uv.uAxis().times(1 / factorU), uv.vAxis().times(1 / factorV), pivot);
    }

    /** Projected squarely onto the face, which takes the stretch out of a slope. */
    static FaceUv squared(WorldFace face) {
        return FaceUvs.projectedAlong(
                face.uv(), FaceUvs.projection(face.uv(), face.normal()), face.normal(), face.centre());
    }
}
