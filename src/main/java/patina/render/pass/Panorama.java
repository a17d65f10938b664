package patina.render.pass;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_SEAMLESS;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.material.ResolvedTexture;
import patina.render.gl.Counters;
import patina.render.gl.Framebuffer;
import patina.render.gl.GlTexture;
import patina.render.gl.Program;
import patina.render.gl.Unit;
import patina.render.texture.Image;
import patina.render.texture.TextureCache;
import patina.render.variant.ScreenProgram;

/**
 * A level's environment image, and the cube map that surfaces are lit from. The image is decoded in the background like
 * any other; the cube is filtered from it once for each version of the file.
 */
final class Panorama implements AutoCloseable {
    /** Texels along the cube's sharpest level. */
    private static final int SIDE = 256;

    /** {@code sky.glsl} has the same number. */
    private static final int ROUGHEST_LEVEL = 5;

    private final TextureCache textures;
    private final Counters counters;
    private @Nullable ResolvedTexture wanted;
    private @Nullable Image image;
    private @Nullable GlTexture filtered;
    private @Nullable GlTexture cube;

    Panorama(TextureCache textures, Counters counters) {
        this.textures = textures;
        this.counters = counters;
    }

    void follow(Optional<ResolvedTexture> texture) {
        if (!texture.equals(Optional.ofNullable(wanted))) {
            Image before = image;
            wanted = texture.orElse(null);
            image = texture.map(textures::acquire).orElse(null);
            if (before != null) {
                textures.release(before);
            }
        }
    }

    boolean isLoading() {
        return image != null && image.isLoading();
    }

    /** False while there is no picture to bind. It may leave another framebuffer bound. */
    boolean bind(Painter painter) {
        GlTexture source = image == null ? null : image.shown();
        if (source == null) {
            return false;
        }
        source.bind(Unit.PANORAMA.index());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        if (cube == null) {
            cube = emptyCube();
        }
        if (!source.equals(filtered)) {
            filter(cube, painter);
            filtered = source;
        }
        cube.bind(Unit.SKY.index());
        return true;
    }

    private GlTexture emptyCube() {
        GlTexture empty = new GlTexture(GL_TEXTURE_CUBE_MAP, counters);
        for (int level = 0; level <= ROUGHEST_LEVEL; level++) {
            for (int face = 0; face < 6; face++) {
                glTexImage2D(
                        GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                        level,
                        GL_RGBA16F,
                        SIDE >> level,
                        SIDE >> level,
                        0,
                        GL_RGBA,
                        GL_FLOAT,
                        0L);
            }
        }
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, ROUGHEST_LEVEL);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        return empty;
    }

    private void filter(GlTexture into, Painter painter) {
        Program program = painter.useQuad(ScreenProgram.SKY_FILTER);
        try (Framebuffer framebuffer = new Framebuffer(counters)) {
            framebuffer.bind(GL_FRAMEBUFFER);
            for (int level = 0; level <= ROUGHEST_LEVEL; level++) {
                double roughness = Math.pow((double) level / ROUGHEST_LEVEL, 2);
                glViewport(0, 0, SIDE >> level, SIDE >> level);
                for (int face = 0; face < 6; face++) {
                    glFramebufferTexture2D(
                            GL_FRAMEBUFFER,
                            GL_COLOR_ATTACHMENT0,
                            GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                            into.name(),
                            level);
                    program.set("u_filter", face, SIDE >> level, roughness * roughness, 0);
                    painter.drawQuad();
                }
            }
        }
    }

    @Override
    public void close() {
        follow(Optional.empty());
        if (cube != null) {
            cube.close();
        }
    }
}
