package patina.render.texture;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glTexImage2D;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.system.MemoryUtil;
import patina.model.image.Bitmap;
import patina.render.gl.Counters;
import patina.render.gl.GlTexture;
import patina.render.gl.Unit;

/** An image and its ever smaller copies, in native memory. Made on any thread, so that the render thread only copies. */
final class MipChain implements AutoCloseable {
    private record Level(int width, int height, ByteBuffer rgba) {}

    private enum Encoding {
        SRGB(4, GL_SRGB8_ALPHA8, GL_UNSIGNED_BYTE, STBImageResize.STBIR_TYPE_UINT8_SRGB),
        LINEAR(4, GL_RGBA8, GL_UNSIGNED_BYTE, STBImageResize.STBIR_TYPE_UINT8),
        HDR(16, GL_RGBA16F, GL_FLOAT, STBImageResize.STBIR_TYPE_FLOAT);

        final int texelBytes;
        final int glFormat;
        final int glType;
        final int resizeType;

        Encoding(int texelBytes, int glFormat, int glType, int resizeType) {
            this.texelBytes = texelBytes;
            this.glFormat = glFormat;
            this.glType = glType;
            this.resizeType = resizeType;
        }
    }

    /** Anything larger would be infinite on the GPU, and turn to black where it is multiplied by zero. */
    private static final float LARGEST_HALF_FLOAT = 65_504;

    private final List<Level> levels = new ArrayList<>();
    private final Encoding encoding;

    /** An HDR image is linear already, whatever {@code srgb} says. */
    static MipChain of(Bitmap bitmap, boolean srgb, int maxSide) {
        float[] linear = bitmap.linear();
        if (linear == null) {
            return ofBytes(bitmap.width(), bitmap.height(), bitmap.rgba(), srgb, maxSide);
        }
        ByteBuffer rgba = MemoryUtil.memAlloc(Float.BYTES * linear.length);
        for (int i = 0; i < linear.length; i++) {
            rgba.putFloat(Float.BYTES * i, Math.min(linear[i], LARGEST_HALF_FLOAT));
        }
        return new MipChain(new Level(bitmap.width(), bitmap.height(), rgba), Encoding.HDR, maxSide);
    }

    static MipChain ofBytes(int width, int height, byte[] rgba, boolean srgb, int maxSide) {
        Level level = new Level(width, height, MemoryUtil.memAlloc(rgba.length).put(0, rgba));
        return new MipChain(level, srgb ? Encoding.SRGB : Encoding.LINEAR, maxSide);
    }

    private MipChain(Encoding encoding) {
        this.encoding = encoding;
    }

    int glFormat() {
        return encoding.glFormat;
    }

    /** Levels with a side longer than {@code maxSide} are left out. */
    private MipChain(Level largest, Encoding encoding, int maxSide) {
        this.encoding = encoding;
        Level level = largest;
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
        ByteBuffer rgba = MemoryUtil.memAlloc(encoding.texelBytes * width * height);
        STBImageResize.nstbir_resize(
                MemoryUtil.memAddress(large.rgba()),
                large.width(),
                large.height(),
                0,
                MemoryUtil.memAddress(rgba),
                width,
                height,
                0,
                encoding == Encoding.SRGB ? STBImageResize.STBIR_RGBA : STBImageResize.STBIR_4CHANNEL,
                encoding.resizeType,
                STBImageResize.STBIR_EDGE_CLAMP,
                STBImageResize.STBIR_FILTER_BOX);
        return new Level(width, height, rgba);
    }

    /** Takes the levels of a texture from the one of the wanted size down. Render thread. */
    static MipChain readBack(GlTexture texture, ImageSize held, ImageSize wanted, boolean srgb) {
        MipChain chain = new MipChain(held.texelBytes() > 4 ? Encoding.HDR : srgb ? Encoding.SRGB : Encoding.LINEAR);
        texture.bind(Unit.UPLOAD.index());
        ImageSize size = wanted;
        for (int level = held.levels() - wanted.levels(); level < held.levels(); level++) {
            ByteBuffer rgba = MemoryUtil.memAlloc(chain.encoding.texelBytes * size.width() * size.height());
            glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, chain.encoding.glType, rgba);
            chain.levels.add(new Level(size.width(), size.height(), rgba));
            size = size.halved();
        }
        return chain;
    }

    ImageSize size() {
        return new ImageSize(levels.get(0).width(), levels.get(0).height(), encoding == Encoding.HDR ? 8 : 4);
    }

    /** Render thread. */
    GlTexture upload(Counters counters) {
        return upload(size(), counters);
    }

    /** The levels from the one of that size down. Render thread. */
    GlTexture upload(ImageSize size, Counters counters) {
        GlTexture texture = new GlTexture(GL_TEXTURE_2D, counters);
        for (int i = 0; i < size.levels(); i++) {
            Level level = levels.get(levels.size() - size.levels() + i);
            glTexImage2D(
                    GL_TEXTURE_2D,
                    i,
                    encoding.glFormat,
                    level.width(),
                    level.height(),
                    0,
                    GL_RGBA,
                    encoding.glType,
                    level.rgba());
        }
        return texture;
    }

    @Override
    public void close() {
        levels.forEach(level -> MemoryUtil.memFree(level.rgba()));
    }
}
