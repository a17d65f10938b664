package patina.render.stage;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glMultiDrawElements;

import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import patina.geometry.Vec3;

/**
 * The draw call of a batch that blends. It can draw its brush faces or its instances in any order.
 *
 * @param drawSome binds the geometry and draws those layers, in that order, with the current program
 */
public record Layers(List<Layer> all, Consumer<List<Layer>> drawSome) implements Runnable {
    /**
     * One face or one instance.
     *
     * @param centre in the world
     * @param offset bytes into the batch's buffer of indices or instances
     * @param count of indices or instances
     */
    public record Layer(Vec3 centre, long offset, int count) {}

    @Override
    public void run() {
        drawSome.accept(all);
    }

    /** From the index buffer that is bound. */
    static void drawFaces(List<Layer> faces) {
        PointerBuffer offsets = MemoryUtil.memAllocPointer(faces.size());
        try {
            int[] counts = new int[faces.size()];
            for (int i = 0; i < counts.length; i++) {
                counts[i] = faces.get(i).count();
                offsets.put(i, faces.get(i).offset());
            }
            glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets);
        } finally {
            MemoryUtil.memFree(offsets);
        }
    }
}
