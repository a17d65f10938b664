package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import patina.geometry.Mesh;
import patina.geometry.Vec3;
import patina.model.Deformation;

/** Collects meshes while the nodes are written, each once, and writes them when every use of each material is known. */
final class GlbMeshes {
    private static final int JOINTS = Deformation.JOINTS_PER_VERTEX;

    private final GlbFile file;
    private final GlbBakes bakes;
    private final boolean allTangents;
    private final Map<Content, Integer> indices = new LinkedHashMap<>();
    private final Map<Vertices, ObjectNode> written = new HashMap<>();

    private record Content(List<GlbPart> parts, int morphTargets) {}

    /** All that decides the attributes and targets of a primitive. */
    private record Vertices(
            Mesh mesh, Deformation deformation, boolean skinned, int morphTargets, GlbMaterials.Needs needs) {}

    /** Without {@code allTangents}, a mesh keeps its tangents only under a normal map. */
    GlbMeshes(GlbFile file, GlbBakes bakes, boolean allTangents) {
        this.allTangents = allTangents;
        this.file = file;
        this.bakes = bakes;
    }

    /** Each part has triangles, and there is at least one. Gives the index of the mesh. */
    int add(String name, List<GlbPart> parts, int morphTargets) {
        parts.forEach(bakes::expect);
        return indices.computeIfAbsent(
                new Content(parts, morphTargets), unseen -> file.add("meshes", GlbFile.named(name)));
    }

    /** {@code progress} is told the share that is done. */
    void write(DoubleConsumer progress) {
        double total = indices.keySet().stream()
                .mapToInt(content -> content.parts().size())
                .sum();
        int done = 0;
        for (Map.Entry<Content, Integer> mesh : indices.entrySet()) {
            ArrayNode primitives = file.get("meshes", mesh.getValue()).putArray("primitives");
            for (GlbPart part : mesh.getKey().parts()) {
                progress.accept(done++ / total);
                for (GlbBakes.Piece piece : bakes.piecesOf(part)) {
                    Vertices vertices = new Vertices(
                            part.mesh(),
                            part.deformation(),
                            part.skinned(),
                            mesh.getKey().morphTargets(),
                            piece.material().needs());
                    ObjectNode primitive = primitives.addObject();
                    primitive.setAll(written.computeIfAbsent(vertices, this::writeVertices));
                    primitive
                            .put("indices", file.indices(piece.corners().array()))
                            .put("material", piece.material().index());
                }
            }
        }
    }

    private ObjectNode writeVertices(Vertices part) {
        Mesh mesh = part.mesh();
        GlbMaterials.Needs material = part.needs();
        ObjectNode primitive = GlbFile.object();
        ObjectNode attributes = primitive.putObject("attributes");
        attributes.put("POSITION", file.vertexFloats(mesh.positions(), 3));
        attributes.put("NORMAL", file.vertexFloats(directions(mesh.normals(), 3), 3));
        float[] tangents = mesh.attribute(Mesh.Attribute.TANGENT);
        if (tangents != null && (allTangents || material.tangents())) {
            attributes.put("TANGENT", file.vertexFloats(directions(tangents, 4), 4));
        }
        putUvs(mesh, material.uvSets(), attributes);
        float[] colors = mesh.attribute(Mesh.Attribute.COLOR);
        if (colors != null && material.vertexColor() > 0) {
            attributes.put("COLOR_0", file.vertexFloats(faded(colors, material.vertexColor()), 4));
        }
        if (part.skinned()) {
            putInfluences(part.deformation(), attributes);
        }
        for (int target = 0; target < part.morphTargets(); target++) {
            putTarget(part, target, primitive.withArrayProperty("targets").addObject());
        }
        return primitive;
    }

    /** As the renderer takes it, the first set stands in for a second that the mesh lacks, and zeros for the first. */
    private void putUvs(Mesh mesh, int setsRead, ObjectNode attributes) {
        int setsHeld =
                mesh.attribute(Mesh.Attribute.UV1) != null ? 2 : mesh.attribute(Mesh.Attribute.UV0) != null ? 1 : 0;
        for (int set = 0; set < Math.max(setsRead, setsHeld); set++) {
            float[] uvs = mesh.attribute(set == 1 && setsHeld == 2 ? Mesh.Attribute.UV1 : Mesh.Attribute.UV0);
            attributes.put(
                    "TEXCOORD_" + set, file.vertexFloats(uvs == null ? new float[2 * mesh.vertexCount()] : uvs, 2));
        }
    }

    /** glTF wants length 1, and as a fourth number a sign. */
    private static float[] directions(float[] given, int width) {
        float[] unit = new float[given.length];
        for (int at = 0; at < given.length; at += width) {
            Vec3 direction = new Vec3(given[at], given[at + 1], given[at + 2]);
            Vec3 kept = direction.length() > 0 ? direction.normalized() : width == 3 ? Vec3.Y : Vec3.X;
            for (int axis = 0; axis < width; axis++) {
                unit[at + axis] = axis < 3 ? (float) kept.get(axis) : given[at + axis] < 0 ? -1 : 1;
            }
        }
        return unit;
    }

    /** In glTF a vertex colour always counts in full, so the material's share of it goes into the mesh. */
    private static float[] faded(float[] colors, double share) {
        float[] faded = new float[colors.length];
        for (int i = 0; i < faded.length; i++) {
            faded[i] = (float) Math.max(0, Math.min(1, 1 + (colors[i] - 1) * share));
        }
        return faded;
    }

    /** glTF wants each joint once per vertex, and joint 0 where there is no weight. */
    private void putInfluences(Deformation deformation, ObjectNode attributes) {
        int[] joints = deformation.joints().clone();
        float[] weights = deformation.weights().clone();
        for (int i = 0; i < joints.length; i++) {
            for (int earlier = i - i % JOINTS; earlier < i; earlier++) {
                if (joints[earlier] == joints[i] && weights[earlier] > 0) {
                    weights[earlier] += weights[i];
                    weights[i] = 0;
                }
            }
            joints[i] = weights[i] > 0 ? joints[i] : 0;
        }
        attributes.put("JOINTS_0", file.joints(joints)).put("WEIGHTS_0", file.vertexFloats(weights, JOINTS));
    }

    private void putTarget(Vertices part, int target, ObjectNode json) {
        float[] positions = part.deformation().positionOffsets(target);
        float[] normals = part.deformation().normalOffsets(target);
        json.put(
                "POSITION",
                file.vertexFloats(Arrays.copyOf(positions, part.mesh().positions().length), 3));
        if (normals.length > 0) {
            json.put("NORMAL", file.vertexFloats(normals, 3));
        }
    }
}
