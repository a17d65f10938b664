package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_FUNC;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Framebuffer;
import patina.render.gl.GlTexture;
import patina.render.gl.UniformBlock;
import patina.render.gl.Unit;
import patina.render.stage.Stage;

/** The shadow maps of one view. Each is drawn again only when something that it shows has changed. */
public final class SunShadow implements AutoCloseable {
    /** Texels. {@code shadow.glsl} has the same number. */
    private static final int SIDE = 2048;

    /** All that a map's content depends on. */
    private record Content(long shapeRevision, int holesLoading, Vec3 direction, Cascade cascade) {}

    private final Map<Integer, Content> drawn = new HashMap<>();
    private final Counters counters;
    private final UniformBlock block;
    private final Framebuffer framebuffer;
    private final GlTexture maps;
    private int layers;

    public SunShadow(Counters counters) {
        this.counters = counters;
        block = new UniformBlock("Shadow", 4 + Cascade.MAX_COUNT, counters);
        framebuffer = new Framebuffer(counters);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        maps = new GlTexture(GL_TEXTURE_2D_ARRAY, counters);
        maps.filterWithoutMipmaps(GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    }

    /** Brings the maps up to date and binds them. The stage must not be empty. */
    public void bind(Stage stage, Vec3 direction, Eye eye, Painter painter) {
        Vec3 up = Math.abs(direction.y()) > 0.99 ? Vec3.Z : Vec3.Y;
        Matrix4d worldToSun = new Matrix4d().setLookAlong(direction.toJoml(), up.toJoml());
        Aabb level = stage.bounds().transformed(worldToSun);
        Vec3 eyeInSun = eye.position().transformedAsPoint(worldToSun);
        List<Cascade> cascades = Cascade.covering(level, eyeInSun);
        double margin = 0.02 * level.radius() + 1e-6;
        double top = level.max().z() + margin;
        double depth = top - level.min().z() + margin;
        reserve(cascades.size());

        for (int layer = 0; layer < cascades.size(); layer++) {
            Cascade cascade = cascades.get(layer);
            Content content = new Content(stage.shapeRevision(), stage.holesLoading(), direction, cascade);
            if (!content.equals(drawn.put(layer, content))) {
                double reach = cascade.reach();
                Vec3 origin = new Vec3(cascade.x(), cascade.y(), top)
                        .transformedAsPoint(worldToSun.invertAffine(new Matrix4d()));
                draw(
                        layer,
                        new Matrix4d()
                                .setOrtho(-reach, reach, -reach, reach, 0, depth)
                                .mul(worldToSun),
                        origin,
                        stage,
                        painter);
            }
        }

        // From the eye's space to metres across the sun's view, and to the depth that the maps hold.
        block.put(new Matrix4d()
                .translation(0, 0, (top - eyeInSun.z()) / depth)
                .scale(1, 1, -1 / depth)
                .mul(worldToSun));
        for (int i = 0; i < Cascade.MAX_COUNT; i++) {
            int layer = Math.min(i, cascades.size() - 1);
            Cascade cascade = cascades.get(layer);
            block.put(cascade.x() - eyeInSun.x(), cascade.y() - eyeInSun.y(), cascade.reach(), layer);
        }
        block.bind();
        maps.bind(Unit.SHADOW.index());
    }

    private void reserve(int count) {
        if (count != layers) {
            layers = count;
            drawn.clear();
            maps.bind(Unit.SHADOW.index());
            glTexImage3D(
                    GL_TEXTURE_2D_ARRAY,
                    0,
                    GL_DEPTH_COMPONENT32F,
                    SIDE,
                    SIDE,
                    layers,
                    0,
                    GL_DEPTH_COMPONENT,
                    GL_FLOAT,
                    0L);
        }
    }

    private void draw(int layer, Matrix4dc relativeToClip, Vec3 origin, Stage stage, Painter painter) {
        framebuffer.bind(GL_FRAMEBUFFER);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps.name(), 0, layer);
        glViewport(0, 0, SIDE, SIDE);
        glClear(GL_DEPTH_BUFFER_BIT);
        painter.project(relativeToClip, origin);
        // Back faces cast too: a roof of one plane keeps the sun out, whichever way it faces.
        painter.cover(stage.batches(new Frustum(relativeToClip, origin)::touches, origin), false, false);
        counters.shadowMaps.increment();
    }

    @Override
    public void close() {
        block.close();
        framebuffer.close();
        maps.close();
    }
}
