package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;

import java.util.ArrayList;
import java.util.List;
import patina.render.gl.GlTexture;
import patina.render.gl.Program;
import patina.render.gl.Target;
import patina.render.gl.Unit;
import patina.render.variant.ScreenProgram;

/** Turns a film's sums into a picture in linear light, one pass at a time, and smooths it while samples are few. */
final class NoiseFilter implements AutoCloseable {
    /** Each has its taps twice as far apart as the one before. */
    private static final int SMOOTHING_PASSES = 4;
    /** The smoothing fades out between these numbers of samples. */
    private static final double FULL_UP_TO = 32;

    private static final double GONE_AT = 1024;

    private final TraceKit kit;
    private final Film film;
    private final List<Target> scratch;
    private final Target picture;

    NoiseFilter(Film film, TraceKit kit) {
        this.kit = kit;
        this.film = film;
        scratch = List.of(
                new Target(film.width, film.height, GL_RGBA32F, kit.counters()),
                new Target(film.width, film.height, GL_RGBA32F, kit.counters()));
        picture = new Target(film.width, film.height, GL_RGBA16F, kit.counters());
    }

    /** The share of the smoothed picture in what is shown. */
    static double strength(int samples) {
        return Math.max(0, Math.min(1, Math.log(GONE_AT / samples) / Math.log(GONE_AT / FULL_UP_TO)));
    }

    /**
     * To be run in order, with no samples added meanwhile. Only the last touches the {@link #picture}.
     *
     * @param backdrop the grey, as radiance, and the alpha behind what the paths cover
     */
    List<Runnable> passes(int samples, double backdrop, double backdropAlpha) {
        List<Runnable> passes = new ArrayList<>();
        if (strength(samples) > 0) {
            passes.add(() -> draw(use(ScreenProgram.TRACE_SEPARATE, samples, 1), 1, scratch.get(0)));
            for (int i = 0; i < SMOOTHING_PASSES; i++) {
                int pass = i;
                passes.add(() ->
                        draw(use(ScreenProgram.TRACE_SMOOTH, samples, 1 << pass), pass, scratch.get((pass + 1) % 2)));
            }
        }
        passes.add(() -> {
            Program program = use(ScreenProgram.TRACE_COMBINE, samples, 1);
            program.set("u_backdrop", backdrop, backdrop, backdrop, backdropAlpha);
            draw(program, SMOOTHING_PASSES, picture);
        });
        return passes;
    }

    private Program use(ScreenProgram screen, int samples, int gap) {
        Program program = kit.painter().useQuad(screen);
        program.set("u_filter", samples, gap, strength(samples), film.height);
        return program;
    }

    private void draw(Program program, int from, Target to) {
        program.use();
        film.bindSums();
        scratch.get(from % 2).texture().bind(Unit.PICTURE.index());
        to.bind();
        kit.painter().drawQuad();
    }

    GlTexture picture() {
        return picture.texture();
    }

    @Override
    public void close() {
        scratch.forEach(Target::close);
        picture.close();
    }
}
