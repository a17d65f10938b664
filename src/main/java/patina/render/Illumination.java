package patina.render;

import java.util.List;
import java.util.Optional;
import patina.geometry.Vec3;
import patina.render.gl.Canvas;
import patina.render.pass.Eye;
import patina.render.pass.Lights;
import patina.render.pass.LocalShadows;
import patina.render.pass.Occlusion;
import patina.render.pass.Painter;
import patina.render.pass.Sky;
import patina.render.pass.SunShadow;
import patina.render.stage.Batch;
import patina.render.stage.Stage;
import patina.render.variant.Effect;
import patina.render.variant.Pass;
import patina.scene.Environment;

/** All that lights one view: its sky, lights and shadows. Render thread. */
final class Illumination implements AutoCloseable {
    private final Painter painter;
    private final Stage stage;
    private final Sky sky;
    private final Lights lights;
    private final SunShadow sunShadow;
    private final LocalShadows localShadows;
    private final Occlusion occlusion;

    Illumination(Gpu gpu, Stage stage) {
        this.painter = gpu.painter();
        this.stage = stage;
        sky = new Sky(gpu.textures(), gpu.counters());
        lights = new Lights(gpu.counters(), gpu.findings());
        sunShadow = new SunShadow(gpu.counters());
        localShadows = new LocalShadows(stage, painter, gpu.counters(), gpu.findings());
        occlusion = new Occlusion(gpu.counters());
    }

    Sky sky() {
        return sky;
    }

    /**
     * Binds all that the pass reads, short of what {@link #occlude} gives. It may leave any framebuffer and camera bound.
     *
     * @param linear whether surfaces are to write exposed light for the {@link PostChain}, and not the shown colour
     */
    void bind(Environment environment, Pass pass, Eye eye, Canvas canvas, boolean linear) {
        sky.bind(environment, eye, linear, painter);
        Optional<Vec3> sun =
                lights.bind(stage.lights(), eye, canvas, pass.has(Effect.LOCAL_SHADOW) ? localShadows : null);

        if (sun.isPresent() && !stage.bounds().isEmpty()) {
            sunShadow.bind(stage, sun.get(), eye, painter, pass.has(Effect.DRAFT));
        }
    }

    /** Works out the ambient occlusion, if the pass has it. It may leave any framebuffer bound. */
    void occlude(Environment environment, Pass pass, List<Batch> visible, Eye eye, Canvas canvas) {
        if (pass.has(Effect.AMBIENT_OCCLUSION)) {
            occlusion.bind(environment.occlusion(), visible, eye, canvas, painter);
        }
    }

    @Override
    public void close() {
        occlusion.close();
        localShadows.close();
        sunShadow.close();
        lights.close();
        sky.close();
    }
}
