package patina.interchange.gltf;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.asset.Digest;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.geometry.Mesh;
import patina.model.Deformation;
import patina.model.identity.Sketch;

/** Turns each glTF mesh into triangle meshes, once however many nodes use it. */
final class GltfMeshes {
    private static final int DIGEST_BLOCK = 4_096;

    private final GltfFile file;
    private final GltfAccessors accessors;
    private final Map<Integer, List<Part>> partsByMesh = new HashMap<>();

    /**
     * One primitive that has triangles.
     *
     * @param jointsNeeded how many joints a skin must have to move it; 0 when it has none
     * @param sourceId the ids in the extras of its mesh and itself
     */
    record Part(
            GltfValue json,
            Mesh mesh,
            Deformation deformation,
            long jointsNeeded,
            String geometry,
            String sourceId,
            Sketch corners,
            Sketch uvs) {}

    /** Refuses a scene that is too large by its counts alone, before any vertex is decoded. */
    GltfMeshes(GltfFile file, GltfAccessors accessors, List<GltfValue> nodesWithMeshes) throws FindingException {
        this.file = file;
        this.accessors = accessors;
        Set<Integer> counted = new HashSet<>();
        long draws = 0;
        long sceneTriangles = 0;
        for (GltfValue node : nodesWithMeshes) {
            GltfValue mesh = node.get("mesh").follow("meshes");
            draws += mesh.get("primitives").size();
            file.limits().check(draws, GltfLimits.DRAWS, "draws");
            long triangles = triangleCount(mesh, accessors);
            sceneTriangles += triangles;
            file.limits().check(sceneTriangles, GltfLimits.SCENE_TRIANGLES, "triangles in its scene");
            if (counted.add(mesh.index())) {
                file.limits().claim(GltfTriangles.TRIANGLE_SIZE * triangles);
            }
        }
    }

    private static long triangleCount(GltfValue mesh, GltfAccessors accessors) throws FindingException {
        long triangles = 0;
        for (GltfValue primitive : mesh.get("primitives").items()) {
            GltfValue positions = primitive.get("attributes").get("POSITION");
            GltfValue indices = primitive.get("indices");
            if (positions.isPresent()) {
                GltfAccessor counting = indices.isPresent() ? accessors.at(indices, 1) : accessors.at(positions, 3);
                triangles += GltfTriangles.count(primitive.get("mode").count(GltfTriangles.LIST), counting.count());
            }
        }
        return triangles;
    }

    List<Part> partsOf(GltfValue mesh) throws FindingException {
        List<Part> parts = partsByMesh.get(mesh.index());
        if (parts == null) {
            parts = new ArrayList<>();
            String meshId = mesh.sourceId();
            for (GltfValue primitive : mesh.get("primitives").items()) {
                GltfTriangles triangles = triangles(mesh, primitive);
                if (triangles != null) {
                    parts.add(part(mesh, primitive, triangles, GltfIdentities.join(meshId, primitive.sourceId())));
                }
            }
            partsByMesh.put(mesh.index(), parts);
        }
        return parts;
    }

    private @Nullable GltfTriangles triangles(GltfValue mesh, GltfValue primitive) throws FindingException {
        int mode = primitive.get("mode").count(GltfTriangles.LIST);
        if (mode > GltfTriangles.FAN) {
            throw primitive.get("mode").invalid("must be 0 to 6");
        }
        if (mode < GltfTriangles.LIST) {
            file.warn(
                    Code.SKIPPED_PRIMITIVE,
                    "The " + (mode == 0 ? "points" : "lines") + " of mesh " + mesh.describe()
                            + " are skipped, because Patina draws only triangles. Convert them to faces to see them.");
            return null;
        }
        GltfValue attributes = primitive.get("attributes");
        if (attributes.get("POSITION").isPresent()) {
            int vertexCount = accessors.at(attributes.get("POSITION"), 3).count();
            file.limits().check(vertexCount, GltfLimits.PRIMITIVE_VERTICES, "vertices in one primitive");
            GltfValue indices = primitive.get("indices");
            int[] corners =
                    GltfTriangles.corners(mode, indices.isPresent() ? accessors.at(indices, 1) : null, vertexCount);
            if (corners.length > 0) {
                return new GltfTriangles(
                        accessors,
                        vertexCount,
                        corners,
                        attributes.get("NORMAL").isPresent());
            }
        }
        file.warn(
                Code.SKIPPED_PRIMITIVE,
                "A primitive of mesh " + mesh.describe()
                        + " is skipped, because it has no triangle. Delete it, or give it faces.");
        return null;
    }

    private Part part(GltfValue owner, GltfValue primitive, GltfTriangles triangles, String sourceId)
            throws FindingException {
        GltfValue attributes = primitive.get("attributes");
        boolean flat = !attributes.get("NORMAL").isPresent();
        float[] positions = triangles.read(attributes.get("POSITION"), 3);
        float[] normals = triangles.completeNormals(
                positions, flat ? allocate(positions.length) : triangles.read(attributes.get("NORMAL"), 3));
        Map<Mesh.Attribute, float[]> extra = new EnumMap<>(Mesh.Attribute.class);
        extra.put(Mesh.Attribute.UV0, triangles.read(attributes.get("TEXCOORD_0"), 2));
        extra.put(Mesh.Attribute.UV1, triangles.read(attributes.get("TEXCOORD_1"), 2));
        extra.put(Mesh.Attribute.COLOR, rgba(triangles.read(attributes.get("COLOR_0"), 3, 4), triangles.vertexCount()));
        if (!flat) {
            extra.put(Mesh.Attribute.TANGENT, triangles.read(attributes.get("TANGENT"), 4));
        }
        extra.values().removeIf(values -> values.length == 0);
        Mesh mesh = new Mesh(positions, normals, triangles.indices(), extra);

        GltfInfluences influences = GltfInfluences.read(attributes, triangles, file.limits());
        if (influences.dropped()) {
            file.warn(
                    Code.UNSUPPORTED_CONTENT,
                    "Mesh " + owner.describe() + " has vertices that more than 4 joints move, and only the strongest"
                            + " 4 are kept. Limit the influences to 4 on export to choose them yourself.");
        }
        List<float[]> morphPositions = new ArrayList<>();
        List<float[]> morphNormals = new ArrayList<>();
        for (GltfValue target : primitive.get("targets").items()) {
            float[] offsets = triangles.read(target.get("POSITION"), 3);
            morphPositions.add(offsets);
            morphNormals.add(
                    flat ? flatNormalOffsets(mesh, offsets, triangles) : triangles.read(target.get("NORMAL"), 3));
        }
        Deformation deformation = influences.joints().length == 0 && morphPositions.isEmpty()
                ? Deformation.NONE
                : new Deformation(influences.joints(), influences.weights(), morphPositions, morphNormals);
        long jointsNeeded = Arrays.stream(influences.joints()).max().orElse(-1) + 1L;
        return new Part(
                primitive,
                mesh,
                deformation,
                jointsNeeded,
                digest(mesh),
                sourceId,
                Sketch.ofCorners(mesh),
                Sketch.ofUvs(mesh));
    }

    private float[] rgba(float[] colors, int vertexCount) throws FindingException {
        if (colors.length != 3 * vertexCount) {
            return colors;
        }
        float[] opaque = allocate(4 * vertexCount);
        for (int i = 0; i < opaque.length; i++) {
            opaque[i] = i % 4 == 3 ? 1 : colors[i - i / 4];
        }
        return opaque;
    }

    /** How a target at full weight turns the faces. */
    private float[] flatNormalOffsets(Mesh mesh, float[] offsets, GltfTriangles triangles) throws FindingException {
        if (offsets.length == 0) {
            return offsets;
        }
        float[] moved = allocate(offsets.length);
        for (int i = 0; i < moved.length; i++) {
            moved[i] = mesh.positions()[i] + offsets[i];
        }
        float[] turned = triangles.completeNormals(moved, allocate(offsets.length));
        for (int i = 0; i < turned.length; i++) {
            turned[i] -= mesh.normals()[i];
        }
        return turned;
    }

    private float[] allocate(int length) throws FindingException {
        file.limits().claim((long) Float.BYTES * length);
        return new float[length];
    }

    /** Goes by corners and not by vertices, which an exporter renumbers and splits when only UVs or normals change. */
    private static String digest(Mesh mesh) {
        StringBuilder blocks = new StringBuilder();
        int[] indices = mesh.indices();
        for (int start = 0; start < indices.length; start += DIGEST_BLOCK) {
            int corners = Math.min(DIGEST_BLOCK, indices.length - start);
            ByteBuffer block = ByteBuffer.allocate(3 * Float.BYTES * corners);
            for (int i = 0; i < 3 * corners; i++) {
                // Adding zero turns -0.0 into 0.0.
                block.putFloat(mesh.positions()[3 * indices[start + i / 3] + i % 3] + 0f);
            }
            blocks.append(Digest.of(block.array()));
        }
        return Digest.of(blocks.toString());
    }
}
