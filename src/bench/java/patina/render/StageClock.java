package patina.render;

import static org.lwjgl.opengl.GL33C.glFinish;

import patina.render.stage.Stage;
import patina.scene.Playheads;
import patina.scene.Scene;
import patina.scene.SceneAssets;

/** A stage by itself on the render thread, for timing how it follows edits with no frame drawn. */
public final class StageClock implements AutoCloseable {
    private final RenderService service;
    private final Stages.Lease lease;

    public StageClock(RenderService service) {
        this.service = service;
        lease = service.submit(gpu -> gpu.stages().lease(this, gpu)).join();
    }

    /** Gives the milliseconds that it took, uploads included. The stage must have something to do. */
    public double follow(Scene scene, SceneAssets assets) {
        Stage stage = lease.stage;
        return service.submit(gpu -> {
                    long start = System.nanoTime();
                    stage.follow(scene, assets, Playheads.START);
                    glFinish();
                    return (System.nanoTime() - start) / 1e6;
                })
                .join();
    }

    @Override
    public void close() {
        service.submit(gpu -> {
                    lease.close();
                    return this;
                })
                .join();
    }
}
