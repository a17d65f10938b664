package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.lwjgl.system.MemoryUtil;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.interchange.glb.SurfaceBaker;
import patina.render.context.Unavailable;
import patina.render.gl.Counters;
import patina.render.gl.Framebuffer;
import patina.render.stage.Batch;
import patina.render.variant.Pass;

/** Draws the fields of a {@code Surface} as numbers, in the layout of {@link SurfaceBaker}. */
public final class BakePass {
    private static final int LAYERS = SurfaceBaker.FLOATS_PER_TEXEL / 4;

    private BakePass() {}

    /** The picture is the parallelogram that reaches {@code right} and {@code up} from its centre. Bottom row first. */
    public static float[] draw(
            Painter painter,
            Counters counters,
            List<Batch> batches,
            Vec3 centre,
            Vec3 right,
            Vec3 up,
            int width,
            int height)
            throws FindingException {
        try (Framebuffer target = new Framebuffer(counters)) {
            target.attachFloatLayers(LAYERS, width, height);
            if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE || glGetError() != GL_NO_ERROR) {
                throw Unavailable.forLackOfMemory();
            }
            glViewport(0, 0, width, height);
            painter.beginFrame();
            Matrix3d toWorld = new Matrix3d(
                    right.toJoml(), up.toJoml(), right.cross(up).normalized().toJoml());
            painter.project(new Matrix4d().scaling(1, 1, 0).mul(new Matrix4d(toWorld.invert())), centre);
            painter.shade(batches, Pass.BAKED, false);
            return read(width, height);
        }
    }

    private static float[] read(int width, int height) {
        float[] texels = new float[SurfaceBaker.FLOATS_PER_TEXEL * width * height];
        float[] ofLayer = new float[4 * width * height];
        FloatBuffer pixels = MemoryUtil.memAllocFloat(ofLayer.length);
        try {
            for (int layer = 0; layer < LAYERS; layer++) {
                glReadBuffer(GL_COLOR_ATTACHMENT0 + layer);
                glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, pixels);
                pixels.get(0, ofLayer);
                for (int from = 0, to = 4 * layer; from < ofLayer.length; from += 4, to += 4 * LAYERS) {
                    System.arraycopy(ofLayer, from, texels, to, 4);
                }
            }
            return texels;
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }
}
