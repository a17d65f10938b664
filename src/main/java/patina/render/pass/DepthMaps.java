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
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_FUNC;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.List;
import org.joml.Matrix4dc;
import patina.geometry.Vec3;
import patina.render.gl.Counters;
import patina.render.gl.Framebuffer;
import patina.render.gl.GlTexture;
import patina.render.gl.Unit;
import patina.render.stage.Batch;

/** A stack of square shadow maps. */
final class DepthMaps implements AutoCloseable {
    private final int side;
    private final Unit unit;
    private final Counters counters;
    private final Framebuffer framebuffer;
    private final GlTexture maps;
    private int layers;

    DepthMaps(int side, Unit unit, Counters counters) {
        this.side = side;
        this.unit = unit;
        this.counters = counters;
        framebuffer = new Framebuffer(counters);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        maps = new GlTexture(GL_TEXTURE_2D_ARRAY, counters);
        maps.filterWithoutMipmaps(GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    }

    /** From now on, reading past an edge of a map goes on at the opposite one. */
    void wrapRound() {
        bind();
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_REPEAT);
    }

    int layers() {
        return layers;
    }

    /** True when the count is a new one, which empties every map. */
    boolean reserve(int count) {
        if (count == layers) {
            return false;
        }
        layers = count;
        bind();
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, side, side, layers, 0, GL_DEPTH_COMPONENT, GL_FLOAT, 0L);
        return true;
    }

    /** The matrix takes points relative to {@code origin}. */
    void draw(int layer, Matrix4dc relativeToClip, Vec3 origin, List<Batch> casters, Painter painter) {
        framebuffer.bind(GL_FRAMEBUFFER);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps.name(), 0, layer);
        glViewport(0, 0, side, side);
        glClear(GL_DEPTH_BUFFER_BIT);
        painter.project(relativeToClip, origin);
        // Back faces cast too: a roof of one plane keeps the light out, whichever way it faces.
        painter.cover(casters, false, false);
        counters.shadowMaps.increment();
    }

    void bind() {
        maps.bind(unit.index());
    }

    @Override
    public void close() {
        framebuffer.close();
        maps.close();
    }
}
