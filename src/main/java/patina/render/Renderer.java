package patina.render;

import static org.lwjgl.opengl.GL33C.glDepthMask;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import patina.finding.FindingException;
import patina.geometry.Vec3;
import patina.material.LinearColor;
import patina.render.gl.Canvas;
import patina.render.gl.GlTexture;
import patina.render.pass.BlendPass;
import patina.render.pass.Eye;
import patina.render.pass.Painter;
import patina.render.pass.PostChain;
import patina.render.stage.Batch;
import patina.render.stage.Sight;
import patina.render.stage.Stage;
import patina.render.trace.Tracer;
import patina.render.variant.Pass;
import patina.scene.Bloom;
import patina.scene.Environment;

/** Draws one view, and keeps its stage and shadow maps from frame to frame. Render thread. */
final class Renderer implements AutoCloseable {
    private static final int STEPS = 6;

    private final Gpu gpu;
    private final boolean transparent;
    private final Stages.Lease lease;
    private final Stage stage;
    private final Illumination illumination;
    private final PostChain post;
    private final OverlayPass overlays;
    private final Canvases canvases;
    private final TracedPass traced;
    private final Wants wants;

    /** A transparent view is lit by the sky and does not show it. */
    Renderer(Gpu gpu, boolean transparent) {
        this(gpu, transparent, gpu.stages().lease(new Object(), gpu));
    }

    /** It closes the lease. */
    Renderer(Gpu gpu, boolean transparent, Stages.Lease lease) {
        this.lease = lease;
        this.gpu = gpu;
        this.transparent = transparent;
        stage = lease.stage;
        illumination = new Illumination(gpu, stage);
        post = new PostChain(gpu.counters());
        overlays = new OverlayPass(gpu.painter(), stage);
        canvases = new Canvases(gpu);
        traced = new TracedPass(gpu, stage, illumination, transparent);
        wants = new Wants(gpu.warmer(), stage);
    }

    /** Takes on a request's scene and starts to load its images. */
    void prepare(FrameRequest request) throws FindingException {
        gpu.checkSize(request.view());
        illumination.sky().follow(request.scene().environment(), request.assets());
        lease.follow(request);
        traced.follow(request);
    }

    /** Whether another view has left their stage unusable. */
    boolean isSpoilt() {
        return lease.isSpoilt();
    }

    /** Empty unless the request that was last prepared asks to be traced. */
    Optional<Tracer> tracer() {
        return traced.tracer();
    }

    /** Traces a little of the request that was last prepared, and gives whether it should be drawn again. */
    boolean trace(FrameRequest request, boolean live) {
        if (!lease.shows(request)) {
            lease.follow(request);
            traced.follow(request);
            if (tracer().filter(Tracer::hasWork).isEmpty()) {
                return true;
            }
        }
        return traced.step(request, eye(request.view(), request.overlays()), live);
    }

    int imagesLoading() {
        return stage.imagesLoading() + illumination.sky().imagesLoading();
    }

    /** Tells which programs of the request that was last prepared are not ready. */
    Wants wants() {
        return wants;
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
        Environment environment = request.scene().environment();
        Painter painter = gpu.painter();
        Canvas canvas = canvases.of(view, quality);
        Eye eye = eye(view, request.overlays());
        boolean lit = view.mode() == ViewMode.LIT;
        boolean showsSky =
                lit && !transparent && view.showsSky() && !view.viewpoint().isOrthographic();
        boolean blooms = lit && environment.bloom().enabled() && !quality.draft();
        Sight sight = eye.sight(
                canvas.height(),
                quality.draftFaces(canvas.width(), canvas.height()),
                gpu.driver().software());
        List<Batch> blended = stage.blended(sight);
        // Light mixes before it is tone mapped. A transparent picture mixes as shown, as whatever lies under it will.
        boolean linear = blooms || (lit && !transparent && !blended.isEmpty());
        painter.beginFrame();
        stage.bindMaterials();
        Optional<GlTexture> paths = tracer().flatMap(Tracer::picture);
        if (paths.isPresent()) {
            traced.draw(paths.get(), request, eye, canvas, quality, post);
            overlays.draw(request.overlays(), eye, canvas, quality);
            return Optional.of(canvases.read(canvas, view));
        }
        Pass pass = Passes.shading(environment, stage.lights(), view.mode(), quality.draft());
        canvas.clear(clearing(linear, showsSky));
        if (lit) {
            illumination.bind(environment, pass, eye, canvas, linear);
        } else if (view.mode() == ViewMode.MATERIAL) {
            stage.bindMaterialColors();
        }

        canvas.bind(linear);
        painter.lookThrough(eye);
        if (lit) {
            SurfacePass.layDepth(stage.occluders(sight), painter, quality.draft());
        }
        // A GPU is busy with shadows and depth meanwhile.
        List<Batch> visible = stage.seen(sight);
        illumination.occlude(environment, pass, visible, eye, canvas);
        canvas.bind(linear);
        if (!SurfacePass.shadeInSteps(
                visible, part -> painter.shade(part, pass, quality.draft()), canvas, steps, superseded)) {
            return Optional.empty();
        }
        glDepthMask(false);
        if (showsSky) {
            illumination.sky().draw(painter);
        }
        BlendPass.draw(blended, painter, pass, lit, quality.draft());
        if (linear) {
            post.developLight(blooms ? environment.bloom() : Bloom.OFF, canvas, painter);
        }
        overlays.draw(request.overlays(), eye, canvas, quality);
        return Optional.of(canvases.read(canvas, view));
    }

    /** The sky will fill whatever no surface covers, so under it the colour needs no clearing. */
    private Canvas.Clearing clearing(boolean linear, boolean showsSky) {
        float shown = transparent ? 0 : OverlayPass.BACKDROP;
        float backdrop = linear ? (float) LinearColor.decode(shown) : shown;
        return new Canvas.Clearing(linear, !showsSky, backdrop, transparent ? 0 : 1);
    }

    private Eye eye(View view, Overlays shown) {
        double aspect = (double) view.width() / view.height();
        if (view.viewpoint().isOrthographic()) {
            return new Eye(view.viewpoint(), aspect, stage.bounds());
        }
        Vec3 position = view.viewpoint().position();
        double clearance = stage.clearance(position);
        if (shown.drafting().hasGrid()) {
            clearance = Math.min(clearance, Math.max(0.05, Math.abs(position.y())));
        }
        return new Eye(view.viewpoint(), aspect, clearance);
    }

    @Override
    public void close() {
        traced.close();
        canvases.close();
        overlays.close();
        post.close();
        illumination.close();
        lease.close();
    }
}
