package patina.render.texture;

import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glTexImage2D;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.system.MemoryUtil;
import patina.render.gl.Counters;
import patina.render.gl.GlTexture;

/** An image and its ever smaller copies, in native memory. Made on any thread, so that the render thread only copies. */
final class MipChain implements AutoCloseable {
    private record Level(int width, int height, ByteBuffer rgba) {}

    private final List<Level> levels = new ArrayList<>();
    private final boolean srgb;

    /** Levels with a side longer than {@code maxSide} are left out. */
    MipChain(int width, int height, byte[] rgba, boolean srgb, int maxSide) {
        this.srgb = srgb;
        Level level = new Level(width, height, MemoryUtil.memAlloc(rgba.length).put(0, rgba));
        levels.add(level);
        while (level.width() > 1 || level.height() > 1) {
            level = halved(level);
            levels.add(level);
        }
        while (Math.max(levels.get(0).width(), levels.get(0).height()) > maxSide) {
            MemoryUtil.memFree(levels.remove(0).rgba());
        }
    }

    /** Colours are averaged in linear light, and by their alpha, so that what is cut out leaves no fringe. */
    private Level halved(Level large) {
        int width = Math.max(1, large.width() / 2);
        int height = Math.max(1, large.height() / 2);
        ByteBuffer rgba = MemoryUtil.memAlloc(4 * width * height);
        STBImageResize.nstbir_resize(
                MemoryUtil.memAddress(large.rgba()),
                large.width(),
                large.height(),
                0,
                MemoryUtil.memAddress(rgba),
                width,
                height,
                0,
                srgb ? STBImageResize.STBIR_RGBA : STBImageResize.STBIR_4CHANNEL,
                srgb ? STBImageResize.STBIR_TYPE_UINT8_SRGB : STBImageResize.STBIR_TYPE_UINT8,
                STBImageResize.STBIR_EDGE_CLAMP,
                STBImageResize.STBIR_FILTER_BOX);
        return new Level(width, height, rgba);
    }

    long bytes() {
        return levels.stream().mapToLong(level -> level.rgba().capacity()).sum();
    }

    /** Render thread. */
    GlTexture upload(Counters counters) {
        GlTexture texture = new GlTexture(GL_TEXTURE_2D, counters);
        int format = srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        for (int i = 0; i < levels.size(); i++) {
            Level level = levels.get(i);
            glTexImage2D(
                    GL_TEXTURE_2D,
                    i,
                    format,
                    level.width(),
                    level.height(),
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    level.rgba());
        }
        return texture;
    }

    @Override
    public void close() {
        levels.forEach(level -> MemoryUtil.memFree(level.rgba()));
    }
}
