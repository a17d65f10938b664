package patina.render.texture;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glSamplerParameterf;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.EXTTextureFilterAnisotropic;
import patina.material.Sampling;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.GlTexture;

/** Binds a material's images with their samplers, and stand-ins for those that are loading or broken. */
public final class TextureBinder {
    private record SamplerKey(Sampling.Wrap wrapU, Sampling.Wrap wrapV, boolean smooth, boolean draft) {}

    private record StandIn(int rgb, boolean srgb) {}

    private static final int MAGENTA = 0xff00ff;

    private final Map<SamplerKey, Integer> samplers = new HashMap<>();
    private final Map<StandIn, GlTexture> standIns = new HashMap<>();
    private final Driver driver;
    private final Counters counters;

    public TextureBinder(Driver driver, Counters counters) {
        this.driver = driver;
        this.counters = counters;
    }

    /** A draft reads one mipmap level instead of two, which halves a software driver's work. */
    public void bind(TextureBinding binding, boolean draft) {
        GlTexture texture = binding.image().shown();
        if (texture == null) {
            texture = standIns.computeIfAbsent(
                    new StandIn(standInColor(binding), binding.image().key.srgb()), this::create);
        }
        texture.bind(binding.sample());
        SamplerKey key = new SamplerKey(binding.wrapU(), binding.wrapV(), binding.smooth(), draft);
        glBindSampler(binding.sample(), samplers.computeIfAbsent(key, this::create));
    }

    private static int standInColor(TextureBinding binding) {
        return switch (binding.use()) {
            case BASE_COLOR -> binding.image().failure != null ? MAGENTA : 0x808080;
            case NORMAL -> 0x8080ff;
            case EMISSIVE -> 0x000000;
            case OTHER -> 0xffffff;
        };
    }

    /** Shaped like a real image, with mipmaps, because a software driver compiles anew for each kind of texture. */
    private GlTexture create(StandIn standIn) {
        ByteBuffer rgba = ByteBuffer.allocate(2 * 2 * 4);
        while (rgba.hasRemaining()) {
            rgba.putInt((standIn.rgb() << 8) | 0xff);
        }
        try (MipChain texels = MipChain.ofBytes(2, 2, rgba.array(), standIn.srgb(), 2)) {
            return texels.upload(counters);
        }
    }

    private int create(SamplerKey key) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapMode(key.wrapU()));
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapMode(key.wrapV()));
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, key.smooth() ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(
                sampler, GL_TEXTURE_MIN_FILTER, key.draft() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        // Some drivers smooth every anisotropic read, whatever the magnification filter says.
        if (driver.anisotropy() > 1 && key.smooth()) {
            glSamplerParameterf(
                    sampler, EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT, driver.anisotropy());
        }
        return sampler;
    }

    private static int wrapMode(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL_REPEAT;
            case CLAMP -> GL_CLAMP_TO_EDGE;
            case MIRROR -> GL_MIRRORED_REPEAT;
        };
    }
}
