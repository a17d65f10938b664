package patina.render;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthMask;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.material.LinearColor;
import patina.material.TextureRole;
import patina.render.gl.Canvas;
import patina.render.gl.GlTexture;
import patina.render.pass.BlendPass;
import patina.render.pass.Eye;
import patina.render.pass.Painter;
import patina.render.pass.PostChain;
import patina.render.stage.Batch;
import patina.render.stage.Stage;
import patina.render.stage.Subset;
import patina.render.trace.Tracer;
import patina.render.variant.Pass;
import patina.scene.Environment;

/**
 * The traced side of one view. It keeps a tracer for as long as requests ask for one, and puts its picture on a canvas
 * with what the rays leave out on top. Render thread.
 */
final class TracedPass implements AutoCloseable {
    private final Gpu gpu;
    private final Stage stage;
    private final Illumination illumination;
    private final boolean transparent;

    private @Nullable Tracer tracer;
    private @Nullable Subset deformed;
    private long deformedRevision;

    TracedPass(Gpu gpu, Stage stage, Illumination illumination, boolean transparent) {
        this.gpu = gpu;
        this.stage = stage;
        this.illumination = illumination;
        this.transparent = transparent;
    }

    /** Call when the stage has followed the request. */
    void follow(FrameRequest request) {
        Tracing tracing = request.view().tracing();
        if (tracing == null || request.view().mode() != ViewMode.LIT) {
            close();
            return;
        }
        if (tracer == null) {
            tracer = new Tracer(gpu.traceKit(), stage);
        }
        Environment environment = request.scene().environment();
        Tracer.Surroundings surroundings = new Tracer.Surroundings(
                // Bloom comes after the paths.
                environment.withBloom(Environment.DEFAULT.bloom()),
                environment.image().shown().flatMap(ref -> request.assets().texture(ref, TextureRole.COLOR)),
                LinearColor.decode(OverlayPass.BACKDROP) / environment.exposureFactor());
        tracer.follow(request, tracing, surroundings, transparent);
    }

    /** Empty unless the last request asked to be traced. */
    Optional<Tracer> tracer() {
        return Optional.ofNullable(tracer);
    }

    /** Does a little of the tracer's work, and gives whether the view should be drawn again. */
    boolean step(FrameRequest request, Eye eye, boolean live) {
        Painter painter = gpu.painter();
        painter.beginFrame();
        stage.bindMaterials();
        illumination.sky().bind(request.scene().environment(), eye, false, painter);
        painter.lookThrough(eye);
        return Objects.requireNonNull(tracer).step(live);
    }

    /** Leaves the canvas's scene bound, with depth writes off and the depth that overlays need. */
    void draw(GlTexture picture, FrameRequest request, Eye eye, Canvas canvas, Quality quality, PostChain post) {
        Environment environment = request.scene().environment();
        Painter painter = gpu.painter();
        List<Batch> onTop =
                deformed().stream().filter(batch -> eye.sees(batch.bounds())).toList();
        List<Batch> visible =
                stage.seen(eye.sight(canvas.height(), 0, gpu.driver().software()));
        Pass pass = Passes.shading(environment, stage.lights(), ViewMode.LIT, quality.draft());
        if (!onTop.isEmpty()) {
            illumination.bind(environment, pass, eye, canvas, false);
            illumination.occlude(environment, pass, visible, eye, canvas);
        }
        post.develop(picture, environment, canvas, painter);
        glDepthMask(true);
        glClear(GL_DEPTH_BUFFER_BIT);
        painter.lookThrough(eye);
        if (!onTop.isEmpty() || !request.overlays().equals(Overlays.NONE)) {
            glColorMask(false, false, false, false);
            painter.cover(visible, true, quality.draft());
            glColorMask(true, true, true, true);
        }
        Map<Boolean, List<Batch>> byBlending = onTop.stream()
                .collect(Collectors.partitioningBy(batch -> batch.material().blends()));
        painter.shade(byBlending.getOrDefault(false, List.of()), pass, quality.draft());
        List<Batch> farthestFirst = byBlending.getOrDefault(true, List.of()).stream()
                .sorted(Comparator.comparingDouble(batch -> -batch.bounds().distanceTo(eye.position())))
                .toList();
        BlendPass.draw(farthestFirst, painter, pass, true, quality.draft());
    }

    private List<Batch> deformed() {
        if (deformed == null || deformedRevision != stage.revision()) {
            closeDeformed();
            deformedRevision = stage.revision();
            deformed = stage.subsetOfSurfaces(Objects.requireNonNull(tracer).exclusions().stream()
                    .filter(exclusion -> exclusion.reason() != Exclusion.Reason.NO_TANGENTS)
                    .map(Exclusion::surface)
                    .collect(Collectors.toSet()));
        }
        return deformed.batches();
    }

    private void closeDeformed() {
        if (deformed != null) {
            deformed.close();
            deformed = null;
        }
    }

    /** Frees all that tracing holds. The pass can be used again. */
    @Override
    public void close() {
        closeDeformed();
        if (tracer != null) {
            tracer.close();
            tracer = null;
        }
    }
}
