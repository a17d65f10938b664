package patina.render.gl;

import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glBindBufferBase;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;

/** The values of one std140 block, written in the order of its declaration. Every member is made of vec4s. */
public final class UniformBlock implements AutoCloseable {
    /** A block's place in this list is its binding point. */
    static final List<String> NAMES = List.of("Camera", "Sky", "Lighting", "Shadow");

    private final int binding;
    private final GlBuffer buffer;
    private final FloatBuffer values;

    public UniformBlock(String name, int vectors, Counters counters) {
        binding = NAMES.indexOf(name);
        buffer = new GlBuffer(counters);
        values = FloatBuffer.allocate(4 * vectors);
    }

    public void put(double x, double y, double z, double w) {
        values.put((float) x).put((float) y).put((float) z).put((float) w);
    }

    public void put(Vec3 xyz, double w) {
        put(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public void put(Matrix4dc matrix) {
        values.put(matrix.get(new float[16]));
    }

    /** Gives the following draws what was put, with zeros for the rest, and starts again at the first member. */
    public void bind() {
        buffer.set(values.array());
        Arrays.fill(values.clear().array(), 0);
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer.name());
    }

    @Override
    public void close() {
        buffer.close();
    }
}
