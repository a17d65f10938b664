package patina.render;

import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.util.function.Consumer;
import org.lwjgl.opengl.GL;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.context.Unavailable;
import patina.render.gl.Counters;
import patina.render.gl.Driver;
import patina.render.gl.ProgramCache;
import patina.render.pass.Painter;
import patina.render.stage.Evaluators;
import patina.render.stage.MeshCache;
import patina.render.texture.TextureCache;
import patina.render.trace.TraceKit;
import patina.render.variant.Programs;

/** What every view of one context shares. Render thread. */
record Gpu(
        Driver driver,
        Counters counters,
        Painter painter,
        Stages stages,
        MeshCache meshes,
        TextureCache textures,
        Evaluators evaluators,
        Programs programs,
        Warmer warmer,
        TraceKit traceKit,
        Consumer<Finding> findings) {
    /** Pixels. */
    private static final int MAX_SIDE = 8192;

    /** 8K video. With anti-aliasing such a picture takes 1.3 GB while it is drawn. */
    private static final long MAX_PIXELS = 7680L * 4320;

    /** For the context that is current. {@code onDecoded} is called, on any thread, when an image awaits its upload. */
    static Gpu create(Counters counters, Reports reports, ProgramCache cache, Runnable onDecoded)
            throws FindingException {
        if (!GL.createCapabilities().OpenGL33) {
            throw Unavailable.because("the driver offers only " + glGetString(GL_VERSION));
        }
        Driver driver = Driver.current();
        Programs programs = new Programs(cache, counters, reports::report);
        Warmer warmer = new Warmer(programs, driver);
        Evaluators evaluators = new Evaluators(cache, reports::report, reports::resolve, warmer);
        Painter painter = new Painter(driver, programs, counters);
        return new Gpu(
                driver,
                counters,
                painter,
                new Stages(),
                new MeshCache(counters),
                new TextureCache(driver, counters, reports::report, reports::resolve, onDecoded),
                evaluators,
                programs,
                warmer,
                new TraceKit(driver, painter, counters, onDecoded),
                reports::report);
    }

    void checkSize(View view) throws FindingException {
        int maxSide = Math.min(MAX_SIDE, driver.maxTargetSide());
        if (Math.min(view.width(), view.height()) < 1
                || Math.max(view.width(), view.height()) > maxSide
                || view.pixels() > MAX_PIXELS) {
            throw new FindingException(
                    Code.LIMIT_EXCEEDED,
                    Place.NOWHERE,
                    "A picture of " + view.width() + " x " + view.height() + " cannot be drawn. Choose 1 to " + maxSide
                            + " pixels a side, and no more than the area of 7680 x 4320.");
        }
    }
}
