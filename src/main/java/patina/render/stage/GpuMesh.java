package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import patina.geometry.Mesh;
import patina.model.Deformation;
import patina.render.gl.Counters;
import patina.render.gl.GlBuffer;

/** A mesh in buffers, shared by everything that shows it. Equal only to itself. */
final class GpuMesh implements AutoCloseable {
    /** {@code skinning} is {@link Deformation#NONE} for a mesh that joints do not move. */
    record Key(Mesh mesh, Deformation skinning) {}

    final Key key;
    final Set<Feature> features;
    int users;
    private boolean tangentsGenerated;

    private final int vertexArray = glGenVertexArrays();
    private final GlBuffer vertices;
    private final GlBuffer indices;

    private final Counters counters;
    private final Supplier<Tangents> tangents;

    /** {@code tangents} is asked only when a material needs some and the mesh has none. */
    GpuMesh(Key key, Supplier<Tangents> tangents, Counters counters) {
        this.key = key;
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
        int vertexCount = Objects.requireNonNull(streams.get(Attributes.POSITION)).length / 3;
        long bytes = 4L
                * (joints.length
                        + streams.values().stream()
                                .mapToLong(values -> values.length)
                                .sum());
        vertices.allocate(bytes);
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
            offset += 4L * stream.getValue().length;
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

    void bind() {
        glBindVertexArray(vertexArray);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        vertices.close();
        indices.close();
    }
}
