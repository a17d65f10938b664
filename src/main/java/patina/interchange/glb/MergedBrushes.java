package patina.interchange.glb;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import patina.geometry.Aabb;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.scene.Brush;
import patina.scene.Face;
import patina.scene.FaceFrame;
import patina.scene.Look;

/** Joins the faces of many brushes into one mesh for each material. */
final class MergedBrushes {
    /** Brushes in one node. Larger sets are halved in space, so that an engine can skip what is out of sight. */
    private static final int MOST_BRUSHES = 4_096;

    private final Function<Look, NamedMaterial> materialOf;
    /** By their content, so that the copies of a prefab share theirs. */
    private final Map<List<Buffer>, Mesh> meshes = new HashMap<>();

    MergedBrushes(Function<Look, NamedMaterial> materialOf) {
        this.materialOf = materialOf;
    }

    /** A valid brush, and the way from its space into that of the mesh. */
    record Placed(Brush brush, Matrix4dc toMesh, Vec3 centre) {
        Placed(Brush brush, Matrix4dc toMesh) {
            this(brush, toMesh, brush.solid().bounds().centre().transformedAsPoint(toMesh));
        }
    }

    /** Sets of neighbours, none of them empty. */
    static List<List<Placed>> regions(List<Placed> brushes) {
        if (brushes.size() <= MOST_BRUSHES) {
            return brushes.isEmpty() ? List.of() : List.of(brushes);
        }
        Aabb centres = brushes.stream().map(Placed::centre).reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
        int axis = centres.max().minus(centres.min()).dominantAxis();
        List<Placed> sorted = brushes.stream()
                .sorted(Comparator.comparingDouble(placed -> placed.centre().get(axis)))
                .toList();
        int half = sorted.size() / 2;
        return Stream.concat(
                        regions(sorted.subList(0, half)).stream(),
                        regions(sorted.subList(half, sorted.size())).stream())
                .toList();
    }

    List<GlbPart> parts(List<Placed> brushes) {
        Map<NamedMaterial, List<Polygon>> byMaterial = new LinkedHashMap<>();
        // A look is much quicker to compare than a material.
        Map<Look, List<Polygon>> byLook = new HashMap<>();
        for (Placed placed : brushes) {
            List<Face> faces = placed.brush().faces();
            for (int i = 0; i < faces.size(); i++) {
                List<Vec3> corners = placed.brush().solid().polygons().get(i);
                if (!corners.isEmpty()) {
                    byLook.computeIfAbsent(
                                    faces.get(i).look(),
                                    look -> byMaterial.computeIfAbsent(
                                            materialOf.apply(look), unseen -> new ArrayList<>()))
                            .add(new Polygon(faces.get(i), corners, placed.toMesh()));
                }
            }
        }
        return byMaterial.entrySet().stream()
                .map(each -> new GlbPart(mesh(each.getValue()), each.getKey()))
                .toList();
    }

    private record Polygon(Face face, List<Vec3> corners, Matrix4dc toMesh) {}

    private Mesh mesh(List<Polygon> polygons) {
        int count =
                polygons.stream().mapToInt(polygon -> polygon.corners().size()).sum();
        FloatBuffer positions = FloatBuffer.allocate(3 * count);
        FloatBuffer normals = FloatBuffer.allocate(3 * count);
        FloatBuffer tangents = FloatBuffer.allocate(4 * count);
        FloatBuffer uvs = FloatBuffer.allocate(2 * count);
        IntBuffer indices = IntBuffer.allocate(3 * (count - 2 * polygons.size()));
        for (Polygon polygon : polygons) {
            FaceFrame frame = FaceFrame.of(polygon.face(), polygon.toMesh());
            List<Vec3> corners = polygon.corners();
            int first = uvs.position() / 2;
            for (int i = 0; i < corners.size(); i++) {
                Vec3 corner = corners.get(frame.mirrored() ? corners.size() - 1 - i : i);
                put(positions, corner.transformedAsPoint(polygon.toMesh()));
                put(normals, frame.normal());
                put(tangents, frame.tangent()).put(frame.upSign());
                uvs.put((float) polygon.face().uv().u(corner))
                        .put((float) polygon.face().uv().v(corner));
                if (i >= 2) {
                    indices.put(first).put(first + i - 1).put(first + i);
                }
            }
        }
        List<Buffer> content = Stream.<Buffer>of(positions, normals, tangents, uvs, indices)
                .map(Buffer::rewind)
                .toList();
        return meshes.computeIfAbsent(
                content,
                unseen -> new Mesh(
                        positions.array(),
                        normals.array(),
                        indices.array(),
                        Map.of(Mesh.Attribute.UV0, uvs.array(), Mesh.Attribute.TANGENT, tangents.array())));
    }

    private static FloatBuffer put(FloatBuffer out, Vec3 vector) {
        for (int axis = 0; axis < 3; axis++) {
            // To nine decimals, so that the noise of arithmetic does not tell copies apart.
            out.put(GlbFile.finite(Math.rint(vector.get(axis) * 1e9) / 1e9));
        }
        return out;
    }
}
