package patina.render.trace;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RG;
import static org.lwjgl.opengl.GL33C.GL_RG32F;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glTexImage2D;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import patina.render.Tracing;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.GlTexture;
import patina.render.gl.Program;
import patina.render.gl.Recipe;
import patina.render.gl.Unit;
import patina.render.pass.Painter;
import patina.surface.Evaluator;

/** What the traced views of one context share. It takes nothing from the driver until one is traced. */
public final class TraceKit {
    /** A program takes seconds to compile, and a drag over a surface swaps between two. */
    private static final int KEPT_PROGRAMS = 4;
    /** With more, drivers take minutes to compile the switch. */
    private static final int MAX_EVALUATORS = 64;

    private final Driver driver;
    private final Painter painter;
    private final Counters counters;
    private final Runnable wake;
    /** The last used comes last. */
    private final List<PathProgram> programs = new ArrayList<>();

    private @Nullable GlTexture lobe;
    private boolean computeRefused;

    /** {@code wake} is called, on any thread, when a tree has been built. */
    public TraceKit(Driver driver, Painter painter, Counters counters, Runnable wake) {
        this.driver = driver;
        this.painter = painter;
        this.counters = counters;
        this.wake = wake;
    }

    Driver driver() {
        return driver;
    }

    Painter painter() {
        return painter;
    }

    Counters counters() {
        return counters;
    }

    void wake() {
        wake.run();
    }

    /** One that has at least those evaluators. It may be closed by the time that others have been asked for. */
    PathProgram programFor(List<Evaluator> evaluators, Tracing.Route route) throws Untraceable {
        if (evaluators.size() > MAX_EVALUATORS) {
            throw new Untraceable("The level shows " + evaluators.size() + " shaders, and rays can switch over "
                    + MAX_EVALUATORS + ". Hide a part of the level, or let its materials share shaders.");
        }
        boolean compute = GL.getCapabilities().OpenGL43
                && !computeRefused
                && (route == Tracing.Route.COMPUTE || (route == Tracing.Route.FASTEST && !driver.software()));
        Optional<PathProgram> known = programs.stream()
                .filter(each -> each.compute() == compute && each.evaluators().containsAll(evaluators))
                .min(Comparator.comparingInt(each -> each.evaluators().size()));
        try {
            PathProgram program = known.orElseGet(() -> compile(evaluators, compute));
            programs.remove(program);
            programs.add(program);
            if (programs.size() > KEPT_PROGRAMS) {
                programs.remove(0).program().close();
                counters.liveObjects.decrement();
            }
            return program;
        } catch (Program.Refused refusal) {
            if (compute) {
                computeRefused = true;
                return programFor(evaluators, route);
            }
            throw new Untraceable("The graphics driver refused the tracer's program (" + refusal.reason()
                    + "). Update the driver, or use fewer or simpler shaders.");
        }
    }

    private PathProgram compile(List<Evaluator> evaluators, boolean compute) {
        Recipe recipe = PathRecipe.of(evaluators, compute);
        Program program = painter.programs().forCaller(recipe);
        counters.liveObjects.increment();
        return new PathProgram(program, evaluators, compute);
    }

    boolean holds(PathProgram program) {
        return programs.contains(program);
    }

    void bindLobeIntegral() {
        if (lobe == null) {
            lobe = new GlTexture(GL_TEXTURE_2D, counters);
            lobe.filterWithoutMipmaps(GL_LINEAR);
            int side = LobeIntegral.SIDE;
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, side, side, 0, GL_RG, GL_FLOAT, LobeIntegral.table());
        }
        lobe.bind(Unit.LOBE.index());
    }
}
