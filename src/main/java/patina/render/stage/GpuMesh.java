package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.model.Deformation;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;
import patina.render.gl.StreamBuffer;

/** A mesh in buffers, shared by everything that shows it. Equal only to itself. */
final class GpuMesh implements AutoCloseable {
    /** {@code skinning} is {@link Deformation#NONE} for a mesh that joints do not move. */
    record Key(Mesh mesh, Deformation skinning) {}

    /** Three rows of a matrix and a material handle, as floats. */
    static final int INTS_PER_INSTANCE = 13;

    /** How far a simplified surface may be from the true one. */
    private static final double ERROR_PIXELS = 0.3;

    private static final double DRAFT_ERROR_PIXELS = 1;

    /** Triangles that are this large stay, since normals, colours and UVs may vary over a surface that is flat. */
    private static final double PIXELS_PER_TRIANGLE = 16;

    final Key key;
    /** Of the sphere round its bounds. */
    final double radius;

    final Set<Feature> features;
    int users;
    private boolean tangentsGenerated;

    private final int vertexArray = glGenVertexArrays();
    private final GlBuffer vertices;
    private final GlBuffer indices;

    private final Counters counters;
    private final Supplier<Tangents> tangents;
    /** Shared by all meshes. */
    final StreamBuffer instances;
    /** As uploaded: generated tangents split some vertices. */
    private float[] positions = {};

    private int[] corners = {};
    /** Made when first worth using. */
    private @Nullable Simplified simplified;

    /** {@code tangents} is asked only when a material needs some and the mesh has none. */
    GpuMesh(Key key, Supplier<Tangents> tangents, StreamBuffer instances, Counters counters) {
        this.key = key;
        this.radius = key.mesh().bounds().radius();
        this.instances = instances;
        this.tangents = tangents;
        this.counters = counters;
        vertices = new GlBuffer(counters);
        indices = new GlBuffer(counters);
        upload(streams(), key.skinning().joints(), key.mesh().indices());
        features = Features.ofMesh(key.mesh(), key.skinning());
    }

    /** That material on this mesh. It may upload the mesh again, with tangents. */
    Shading preparedFor(MaterialState material) {
        if (material.features().contains(Feature.GENERATED_TANGENTS)
                && features.contains(Feature.GENERATED_TANGENTS)
                && !tangentsGenerated) {
            tangentsGenerated = true;
            Tangents generated = tangents.get();
            Map<Integer, float[]> streams = streams();
            streams.replaceAll((location, values) -> generated.spread(values));
            streams.put(Attributes.TANGENT, generated.values);
            upload(streams, generated.spread(key.skinning().joints()), generated.indices);
        }
        return material.on(features);
    }

    private void upload(Map<Integer, float[]> streams, int[] joints, int[] corners) {
        this.positions = Objects.requireNonNull(streams.get(Attributes.POSITION));
        this.corners = corners;
        simplified = null;
        int vertexCount = positions.length / 3;
        long bytes = 4L
                * (joints.length
                        + streams.values().stream()
                                .mapToLong(values -> values.length)
                                .sum());
        vertices.allocate(bytes
                + streams.values().stream()
                        .mapToLong(values -> roomFor(values) - 4L * values.length)
                        .sum());
        indices.set(corners);

        glBindVertexArray(vertexArray);
        vertices.bind(GL_ARRAY_BUFFER);
        indices.bind(GL_ELEMENT_ARRAY_BUFFER);
        long offset = 0;
        for (Map.Entry<Integer, float[]> stream : streams.entrySet()) {
            vertices.write(offset, stream.getValue());
            Attributes.floats(stream.getKey(), stream.getValue().length / vertexCount, 0, offset);
            if (stream.getKey() == Attributes.UV0 && !streams.containsKey(Attributes.UV1)) {
                // The first set stands in for the second.
                Attributes.floats(Attributes.UV1, 2, 0, offset);
            }
            offset += roomFor(stream.getValue());
        }
        if (joints.length > 0) {
            vertices.write(offset, joints);
            Attributes.integers(Attributes.JOINTS, Deformation.JOINTS_PER_VERTEX, 0, offset);
        }
        for (int perInstance = Attributes.MATERIAL; perInstance < Attributes.TO_WORLD + 3; perInstance++) {
            glVertexAttribDivisor(perInstance, 1);
        }
        counters.meshUploads.increment();
        counters.geometryBytes.add(bytes + 4L * corners.length);
    }

    /** Bytes. Mesa takes streams that lie closer for one layout, for which llvmpipe compiles each vertex shader anew. */
    private static long roomFor(float[] stream) {
        return Math.max(2048, 4L * stream.length);
    }

    private Map<Integer, float[]> streams() {
        Map<Integer, float[]> streams = new TreeMap<>();
        streams.put(Attributes.POSITION, key.mesh().positions());
        streams.put(Attributes.NORMAL, key.mesh().normals());
        for (Mesh.Attribute attribute : Mesh.Attribute.values()) {
            float[] values = key.mesh().attribute(attribute);
            if (values != null) {
                streams.put(Attributes.of(attribute), values);
            }
        }
        if (key.skinning().weights().length > 0) {
            streams.put(Attributes.WEIGHTS, key.skinning().weights());
        }
        return streams;
    }

    /** The coarsest level of detail that looks the same where a pixel is that long in the mesh's own units. */
    int detailFor(double pixel, boolean draft) {
        double fewest = Math.PI * radius * radius / (pixel * pixel) / PIXELS_PER_TRIANGLE;
        if (!Simplified.suits(key.mesh()) || fewest > triangles(0) / 3.0) {
            return 0;
        }
        if (simplified == null) {
            simplified = new Simplified(positions, corners);
            indices.set(simplified.indices);
            counters.geometryBytes.add(4L * simplified.indices.length);
        }
        // Many specks that each shrink by a part of a pixel would still add up to a paler picture.
        double error = draft ? pixel * DRAFT_ERROR_PIXELS : Math.min(pixel * ERROR_PIXELS, radius / 12);
        int detail = simplified.levels.size() - 1;
        while (detail > 0 && (simplified.levels.get(detail).error() > error || triangles(detail) < fewest)) {
            detail--;
        }
        return detail;
    }

    /** Detail 0 is the mesh itself. */
    int triangles(int detail) {
        return (simplified == null
                        ? corners.length
                        : simplified.levels.get(detail).indexCount())
                / 3;
    }

    /** Draws some of the {@link #instances} with the program in use. */
    void draw(int first, int count, int detail) {
        long offset =
                simplified == null ? 0 : 4L * simplified.levels.get(detail).firstIndex();
        glBindVertexArray(vertexArray);
        // OpenGL 3.3 cannot start at a given instance, so the inputs are pointed there instead.
        instances.buffer().bind(GL_ARRAY_BUFFER);
        int stride = 4 * INTS_PER_INSTANCE;
        for (int row = 0; row < 3; row++) {
            Attributes.floats(Attributes.TO_WORLD + row, 4, stride, (long) stride * first + 16L * row);
        }
        Attributes.floats(Attributes.MATERIAL, 1, stride, (long) stride * first + 48);
        glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles(detail), GL_UNSIGNED_INT, offset, count);
        counters.drawCalls.increment();
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        vertices.close();
        indices.close();
    }
}
