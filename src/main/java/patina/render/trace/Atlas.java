package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BASE_LEVEL;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_HEIGHT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glFramebufferTextureLayer;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glGetTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage3D;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import patina.material.Sampling;
import patina.render.gl.Framebuffer;
import patina.render.gl.GlTexture;
import patina.render.gl.Program;
import patina.render.gl.Unit;
import patina.render.texture.Image;
import patina.render.texture.TextureBinding;
import patina.render.variant.ScreenProgram;

/**
 * Every image of a traced scene in one array texture, in linear colour, since a ray may meet any of them. They are
 * copied from the raster's own textures. Images that are no longer used stay until room runs out.
 */
final class Atlas implements AutoCloseable {
    /** Holds images of 2048, 1024, 512 or 256 texels a side, with their borders, and little to spare. */
    private static final int PAGE_SIDE = 2080;
    /** For a scene with few and small images. */
    private static final int SMALL_PAGE_SIDE = 520;
    /** A page takes 33 MiB. */
    private static final int MAX_PAGES = 12;
    /** Texels that one step copies. */
    private static final long STEP_TEXELS = 1 << 20;

    /** An image as it wraps, which decides its border. */
    private record Key(Image image, Sampling.Wrap wrapU, Sampling.Wrap wrapV) {
        static Key of(TextureBinding binding) {
            return new Key(binding.image(), binding.wrapU(), binding.wrapV());
        }

        TextureBinding onFirstUnit(TextureBinding.Use use) {
            return new TextureBinding(0, use, image, wrapU, wrapV, true);
        }
    }

    private record Source(Key key, TextureBinding.Use use, int width, int height) {}

    /** In texels, without the border. */
    record Place(int page, int x, int y, int width, int height) {}

    private final TraceKit kit;
    private final Map<Key, Place> places = new HashMap<>();
    private final Deque<Source> uncopied = new ArrayDeque<>();
    private final GlTexture texture;
    private Shelves shelves = new Shelves(1, 0);
    /** The longest side that an image keeps. */
    private int sideLimit = PAGE_SIDE;

    private boolean reduced;

    Atlas(TraceKit kit) {
        this.kit = kit;
        texture = new GlTexture(GL_TEXTURE_2D_ARRAY, kit.counters());
        texture.filterWithoutMipmaps(GL_LINEAR);
        // No side is a power of two, or llvmpipe would compile the tracer again for the first image.
        allocate(3, 1);
    }

    /** Finds a place for each image, all of which have finished loading. {@link #copySome} fills the places. */
    void plan(Collection<TextureBinding> bindings) {
        Map<Key, TextureBinding.Use> wanted = new LinkedHashMap<>();
        bindings.forEach(binding -> wanted.putIfAbsent(Key.of(binding), binding.use()));
        uncopied.forEach(source -> places.remove(source.key()));
        uncopied.clear();
        places.keySet().retainAll(wanted.keySet());
        if (placeAll(measure(wanted))) {
            return;
        }
        places.clear();
        List<Source> all = measure(wanted);
        sideLimit = 2048;
        shelves = new Shelves(SMALL_PAGE_SIDE, 1);
        for (int limit = sideLimit; !placeAll(all); limit /= 2) {
            places.clear();
            sideLimit = Math.max(1, limit);
            shelves = new Shelves(PAGE_SIDE, MAX_PAGES);
        }
        reduced = all.stream().anyMatch(source -> Math.max(source.width(), source.height()) > sideLimit);
        allocate(shelves.side(), shelves.keepUsedPages());
    }

    /** Those that have no place yet, the tallest first. */
    private List<Source> measure(Map<Key, TextureBinding.Use> wanted) {
        List<Source> sources = new ArrayList<>();
        wanted.forEach((key, use) -> {
            if (!places.containsKey(key)) {
                kit.painter().bindTexture(key.onFirstUnit(use));
                glActiveTexture(GL_TEXTURE0);
                int level = glGetTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL);
                sources.add(new Source(
                        key,
                        use,
                        glGetTexLevelParameteri(GL_TEXTURE_2D, level, GL_TEXTURE_WIDTH),
                        glGetTexLevelParameteri(GL_TEXTURE_2D, level, GL_TEXTURE_HEIGHT)));
            }
        });
        sources.sort(Comparator.comparingInt(Source::height).reversed());
        return sources;
    }

    private boolean placeAll(List<Source> sources) {
        for (Source source : sources) {
            int halvings = 0;
            while (Math.max(source.width(), source.height()) >> halvings > sideLimit) {
                halvings++;
            }
            Optional<Place> place =
                    shelves.take(Math.max(1, source.width() >> halvings), Math.max(1, source.height() >> halvings));
            if (place.isEmpty()) {
                return false;
            }
            places.put(source.key(), place.get());
            reduced |= halvings > 0;
        }
        uncopied.addAll(sources);
        return true;
    }

    private void allocate(int side, int pages) {
        texture.bind(Unit.UPLOAD.index());
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA16F, side, side, pages, 0, GL_RGBA, GL_FLOAT, 0L);
    }

    /** Gives whether all is copied. */
    boolean copySome() throws Untraceable {
        if (uncopied.isEmpty()) {
            return true;
        }
        Program program = kit.painter().useQuad(ScreenProgram.TRACE_COPY);
        try (Framebuffer framebuffer = new Framebuffer(kit.counters())) {
            framebuffer.bind(GL_FRAMEBUFFER);
            for (long texels = 0; texels < STEP_TEXELS && !uncopied.isEmpty(); ) {
                Source source = uncopied.element();
                Place place = Objects.requireNonNull(places.get(source.key()));
                glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), 0, place.page());
                Untraceable.unlessFramebufferIsComplete();
                kit.painter().bindTexture(source.key().onFirstUnit(source.use()));
                glViewport(place.x() - 1, place.y() - 1, place.width() + 2, place.height() + 2);
                program.set("u_place", place.x(), place.y(), place.width(), place.height());
                kit.painter().drawQuad();
                uncopied.remove();
                texels += (long) place.width() * place.height();
            }
        }
        return uncopied.isEmpty();
    }

    Place placeOf(TextureBinding binding) {
        return Objects.requireNonNull(places.get(Key.of(binding)));
    }

    Optional<String> note() {
        return reduced
                ? Optional.of("Rays read images at " + sideLimit + " pixels a side at most, so that all of them fit.")
                : Optional.empty();
    }

    void bind() {
        texture.bind(Unit.ATLAS.index());
    }

    @Override
    public void close() {
        texture.close();
    }
}
