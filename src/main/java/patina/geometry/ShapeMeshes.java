package patina.geometry;

import java.util.List;

/** The meshes of the primitive shapes. */
final class ShapeMeshes {
    private static final int SEGMENTS = 48;
    private static final int RINGS = 24;

    static final Mesh CUBE = cube();
    static final Mesh SPHERE = sphere();
    static final Mesh PLANE = plane();
    static final Mesh CYLINDER = cylinder();

    private ShapeMeshes() {}

    private static Mesh cube() {
        MeshBuilder mesh = new MeshBuilder();
        for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            for (Vec3 normal : List.of(axis, axis.times(-1))) {
                square(mesh, normal.times(0.5), normal, axis.equals(Vec3.Y) ? Vec3.X : Vec3.Y.cross(normal));
            }
        }
        return mesh.build();
    }

    private static Mesh plane() {
        MeshBuilder mesh = new MeshBuilder();
        square(mesh, Vec3.ZERO, Vec3.Y, Vec3.X);
        return mesh.build();
    }

    private static void square(MeshBuilder mesh, Vec3 centre, Vec3 normal, Vec3 right) {
        Vec3 down = right.cross(normal);
        for (int v = 0; v <= 1; v++) {
            for (int u = 0; u <= 1; u++) {
                mesh.vertex(centre.plus(right.times(u - 0.5)).plus(down.times(v - 0.5)), normal, right, u, v);
            }
        }
        mesh.joinGrid(1, 1);
    }

    /** U runs from 0 to 2 around the equator, which keeps texels square there. */
    private static Mesh sphere() {
        MeshBuilder mesh = new MeshBuilder();
        for (int ring = 0; ring <= RINGS; ring++) {
            double polar = Math.PI * ring / RINGS;
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                Vec3 outward = around(segment);
                Vec3 normal = outward.times(Math.sin(polar)).plus(Vec3.Y.times(Math.cos(polar)));
                mesh.vertex(
                        normal.times(0.5),
                        normal,
                        Vec3.Y.cross(outward),
                        2.0 * segment / SEGMENTS,
                        (double) ring / RINGS);
            }
        }
        mesh.joinGrid(RINGS, SEGMENTS);
        return mesh.build();
    }

    /** U runs from 0 to 3 around the side: the whole number of tiles that is nearest to its length. */
    private static Mesh cylinder() {
        MeshBuilder mesh = new MeshBuilder();
        for (int v = 0; v <= 1; v++) {
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                Vec3 normal = around(segment);
                mesh.vertex(
                        normal.times(0.5).with(1, 0.5 - v), normal, Vec3.Y.cross(normal), 3.0 * segment / SEGMENTS, v);
            }
        }
        mesh.joinGrid(1, SEGMENTS);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 normal = Vec3.Y.times(side);
            int centre = mesh.vertex(normal.times(0.5), normal, Vec3.X, 0.5, 0.5);
            for (int segment = 0; segment < SEGMENTS; segment++) {
                Vec3 rim = around(side * segment).plus(normal).times(0.5);
                int corner = mesh.vertex(rim, normal, Vec3.X, 0.5 + rim.x(), 0.5 + side * rim.z());
                mesh.triangle(centre, corner, centre + 1 + (segment + 1) % SEGMENTS);
            }
        }
        return mesh.build();
    }

    /** Starts at -Z, so that the seam is at the back, and turns counter-clockwise seen from above. */
    private static Vec3 around(int segment) {
        double angle = 2 * Math.PI * segment / SEGMENTS;
        return new Vec3(-Math.sin(angle), 0, -Math.cos(angle));
    }
}
