package patina.interchange.quake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import patina.geometry.Aabb;
import patina.geometry.Plane;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceUv;
import patina.scene.Look;
import patina.scene.Primitive;

/** The brushes that stand for primitives in a map, with the UVs of their meshes. */
final class PrimitiveBrushes {
    private static final int CYLINDER_SIDES = 16;

    /** Metres under a plane, which has no thickness of its own. */
    private static final double SLAB = 1.0 / 32;

    private PrimitiveBrushes() {}

    /** Empty for a sphere, which has too many faces. */
    static Optional<Brush> of(Primitive primitive) {
        Look look = primitive.look();
        return switch (primitive.shape()) {
            case CUBE -> Optional.of(new Brush(box(Aabb.around(Vec3.ZERO, 0.5), look)));
            case PLANE ->
                Optional.of(new Brush(box(new Aabb(new Vec3(-0.5, -SLAB, -0.5), new Vec3(0.5, 0, 0.5)), look)));
            case CYLINDER -> Optional.of(cylinder(look));
            case SPHERE -> Optional.empty();
        };
    }

    private static List<Face> box(Aabb box, Look look) {
        return Brush.box(box, look).faces().stream()
                .map(face -> new Face(
                        face.id(),
                        face.plane(),
                        new FaceUv(face.uv().uAxis(), face.uv().vAxis(), 0.5, 0.5),
                        look))
                .toList();
    }

    private static Brush cylinder(Look look) {
        List<Face> faces =
                new ArrayList<>(box(Aabb.around(Vec3.ZERO, 0.5), look).subList(2, 4));
        double half = Math.PI / CYLINDER_SIDES;
        double tilesPerSide = 3.0 / CYLINDER_SIDES;
        for (int side = 0; side < CYLINDER_SIDES; side++) {
            double angle = (2 * side + 1) * half;
            Vec3 normal = new Vec3(-Math.sin(angle), 0, -Math.cos(angle));
            Vec3 right = Vec3.Y.cross(normal).times(tilesPerSide / Math.sin(half));
            FaceUv uv = new FaceUv(right, Vec3.Y.times(-1), (side + 0.5) * tilesPerSide, 0.5);
            faces.add(new Face(side + 5, new Plane(normal, 0.5 * Math.cos(half)), uv, look));
        }
        return new Brush(faces);
    }
}
