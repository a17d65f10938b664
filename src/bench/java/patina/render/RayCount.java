package patina.render;

import java.util.concurrent.locks.LockSupport;
import patina.render.trace.Tracer;

/** Counts the rays of a traced picture's paths. */
public final class RayCount {
    private RayCount() {}

    /** The mean for the request's view. Holds the render thread until it is done. */
    public static double perPath(RenderService service, FrameRequest request) {
        FrameRequest traced = new FrameRequest(
                request.scene(),
                request.assets(),
                request.playheads(),
                request.view().traced(new Tracing(1, Tracing.Route.FASTEST)),
                request.overlays());
        return service.submit(gpu -> {
                    try (Renderer renderer = new Renderer(gpu, false)) {
                        renderer.prepare(traced);
                        Tracer tracer = renderer.tracer().orElseThrow();
                        while (!tracer.isFinished()) {
                            gpu.textures().uploadDecoded();
                            if (renderer.imagesLoading() == 0 && tracer.hasWork()) {
                                renderer.trace(traced, false);
                            } else {
                                LockSupport.parkNanos(1_000_000);
                            }
                        }
                        return tracer.raysPerPath();
                    }
                })
                .join();
    }
}
