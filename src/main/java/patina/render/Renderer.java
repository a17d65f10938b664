package patina.render;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGetError;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.pass.Edges;
import patina.render.pass.Eye;
import patina.render.pass.Grid;
import patina.render.pass.Lights;
import patina.render.pass.Outlines;
import patina.render.pass.Painter;
import patina.render.pass.Sky;
import patina.render.pass.SunShadow;
import patina.render.stage.Batch;
import patina.render.stage.Stage;
import patina.render.variant.Pass;
import patina.scene.Environment;

/** Draws one view, and keeps its stage and shadow maps from frame to frame. Render thread. */
final class Renderer implements AutoCloseable {
    private static final Vec3 ACCEPTED = new Vec3(0.2, 0.9, 0.35);
    private static final Vec3 REFUSED = new Vec3(1, 0.2, 0.2);

    /** Logical pixels. */
    private static final double OUTLINE_WIDTH = 2;

    /** The background of a picture that shows no sky, in sRGB. */
    private static final float BACKDROP = 0.16f;

    private static final int STEPS = 6;

    private final Gpu gpu;
    private final boolean transparent;
    private final Stage stage;
    private final Sky sky;
    private final Lights lights;
    private final SunShadow shadow;
    private final Outlines outlines = new Outlines();

    /** By whether it is for drafts. */
    private final Map<Boolean, Canvas> canvases = new HashMap<>();

    /** A transparent view is lit by the sky and does not show it. */
    Renderer(Gpu gpu, boolean transparent) {
        this.gpu = gpu;
        this.transparent = transparent;
        stage = new Stage(gpu.meshes(), gpu.textures(), gpu.evaluators(), gpu.counters());
        sky = new Sky(gpu.counters());
        lights = new Lights(gpu.counters(), gpu.findings());
        shadow = new SunShadow(gpu.counters());
    }

    /** Takes on a request's scene and starts to load its images. */
    void prepare(FrameRequest request) throws FindingException {
        gpu.checkSize(request.view());
        stage.follow(request.scene(), request.assets(), request.playheads());
    }

    int imagesLoading() {
        return stage.imagesLoading();
    }

    /** Draws the request that was last prepared. */
    Frame draw(FrameRequest request, Quality quality) throws FindingException {
        return draw(request, quality, 1, () -> false).orElseThrow();
    }

    /** Draws a slow frame in steps, and gives it up as soon as it is no longer wanted. */
    Optional<Frame> drawUnless(FrameRequest request, BooleanSupplier superseded) throws FindingException {
        return draw(request, Quality.FULL, STEPS, superseded);
    }

    private Optional<Frame> draw(FrameRequest request, Quality quality, int steps, BooleanSupplier superseded)
            throws FindingException {
        View view = request.view();
        Painter painter = gpu.painter();
        Canvas canvas = canvas(view, quality);
        Eye eye = eye(view, request.overlays());
        boolean lit = view.mode() == ViewMode.LIT;

        painter.beginFrame();
        stage.bindMaterials();
        Environment environment = request.scene().environment();
        Pass pass = Passes.shading(environment, stage.lights(), view.mode(), quality.draft());
        if (lit) {
            light(environment, eye, canvas);
        }
        canvas.bindScene();
        float backdrop = transparent ? 0 : BACKDROP;
        glClearColor(backdrop, backdrop, backdrop, transparent ? 0 : 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        painter.lookThrough(eye);
        List<Batch> visible = stage.batches(eye::sees, eye.position());
        if (lit) {
            layDepth(visible, canvas, quality);
        }
        if (!shadeInSteps(visible, part -> painter.shade(part, pass, quality.draft()), canvas, steps, superseded)) {
            return Optional.empty();
        }
        glDepthMask(false);
        if (lit && !transparent && view.showsSky() && !view.viewpoint().isOrthographic()) {
            sky.draw(painter);
        }
        finish(request.overlays(), eye, canvas, quality);

        Frame frame = new Frame(canvas.width(), canvas.height(), canvas.read());
        checkErrors(view);
        gpu.counters().frames.increment();
        return Optional.of(frame);
    }

    /** A step is a strip of the picture, or a share of the batches where triangles are what takes the time. */
    private static boolean shadeInSteps(
            List<Batch> visible, Consumer<List<Batch>> shade, Canvas canvas, int steps, BooleanSupplier superseded) {
        boolean dense = visible.stream().mapToLong(Batch::triangles).sum() > triangleBudget(canvas);
        for (int step = 0; step < steps; step++) {
            if (step > 0) {
                glFinish();
            }
            if (superseded.getAsBoolean()) {
                return false;
            }
            if (dense) {
                shade.accept(visible.subList(visible.size() * step / steps, visible.size() * (step + 1) / steps));
            } else {
                glEnable(GL_SCISSOR_TEST);
                canvas.scissorStrip(step, steps);
                shade.accept(visible);
                glDisable(GL_SCISSOR_TEST);
            }
        }
        return true;
    }

    /** The grid and edges are anti-aliased with the scene, and outlines go on top of the result. */
    private void finish(Overlays overlays, Eye eye, Canvas canvas, Quality quality) {
        double pixelScale = overlays.pixelScale() * quality.scale();
        Drafting drafting = overlays.drafting();
        if (drafting.edges()) {
            Edges.veil(gpu.painter(), BACKDROP);
        }
        if (drafting.hasGrid()) {
            Grid.draw(gpu.painter(), eye, drafting.gridSize(), pixelScale, canvas.height());
        }
        if (drafting.edges()) {
            Edges.draw(gpu.painter(), stage, eye, pixelScale);
        }
        canvas.resolveScene();
        Highlight highlight = overlays.highlight();
        outlines.choose(stage, overlays.selected(), overlays.faces(), highlight == null ? null : highlight.surface());
        Vec3 targetColor = highlight != null && highlight.accepted() ? ACCEPTED : REFUSED;
        outlines.draw(gpu.painter(), eye, canvas, targetColor, OUTLINE_WIDTH * pixelScale, quality.draft());
    }

    /** How many triangles cost little beside the pixels, so that it can pay to draw them more than once. */
    private static long triangleBudget(Canvas canvas) {
        return (long) canvas.width() * canvas.height() / 16;
    }

    private Eye eye(View view, Overlays overlays) {
        double aspect = (double) view.width() / view.height();
        if (view.viewpoint().isOrthographic()) {
            return new Eye(view.viewpoint(), aspect, stage.bounds());
        }
        Vec3 position = view.viewpoint().position();
        double clearance = stage.clearance(position);
        if (overlays.drafting().hasGrid()) {
            clearance = Math.min(clearance, Math.max(0.05, Math.abs(position.y())));
        }
        return new Eye(view.viewpoint(), aspect, clearance);
    }

    /** Binds sky, lights and shadows. */
    private void light(Environment environment, Eye eye, Canvas canvas) {
        sky.bind(environment);
        Optional<Vec3> sun = lights.bind(stage.lights(), eye, canvas);
        if (sun.isPresent() && !stage.bounds().isEmpty()) {
            shadow.bind(stage, sun.get(), eye, gpu.painter());
        }
    }

    /** Depth first, so that each pixel is lit once. */
    private void layDepth(List<Batch> visible, Canvas canvas, Quality quality) {
        long budget = triangleBudget(canvas);
        List<Batch> occluders = new ArrayList<>();
        for (Batch batch : visible.stream()
                .sorted(Comparator.comparingLong(Batch::triangles))
                .toList()) {
            if (!batch.material().cutsOut() && batch.triangles() <= budget) {
                budget -= batch.triangles();
                occluders.add(batch);
            }
        }
        glColorMask(false, false, false, false);
        gpu.painter().cover(occluders, true, quality.draft());
        glColorMask(true, true, true, true);
    }

    private Canvas canvas(View view, Quality quality) throws FindingException {
        int width = quality.scaled(view.width());
        int height = quality.scaled(view.height());
        Canvas canvas = canvases.get(quality.draft());
        if (canvas == null || canvas.width() != width || canvas.height() != height) {
            if (canvas != null) {
                canvas.close();
            }
            canvas =
                    new Canvas(width, height, quality.draft() ? 0 : gpu.driver().samples(), gpu.counters());
            canvases.put(quality.draft(), canvas);
        }
        if (!canvas.isComplete()) {
            throw outOfMemory(view);
        }
        return canvas;
    }

    private static void checkErrors(View view) throws FindingException {
        int error = glGetError();
        if (error == GL_OUT_OF_MEMORY) {
            throw outOfMemory(view);
        }
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL reports error 0x" + Integer.toHexString(error));
        }
    }

    private static FindingException outOfMemory(View view) {
        return new FindingException(
                Code.LIMIT_EXCEEDED,
                Place.NOWHERE,
                "The graphics driver has too little memory for this scene at " + view.width() + " x " + view.height()
                        + ". Choose a smaller picture, or use smaller textures.");
    }

    @Override
    public void close() {
        canvases.values().forEach(Canvas::close);
        outlines.close();
        shadow.close();
        lights.close();
        sky.close();
        stage.close();
    }
}
