package patina.render;

import static org.lwjgl.opengl.GL33C.glFinish;

/** A stage by itself on the render thread, for timing how it follows edits with no frame drawn. */
public final class StageClock implements AutoCloseable {
    private final RenderService service;
    private final Stages.Lease lease;
    private final Wants wants;

    public StageClock(RenderService service) {
        this.service = service;
        if (!service.warming().isStarted()) {
            service.warming().start();
        }
        lease = service.submit(gpu -> gpu.stages().lease(this, gpu)).join();
        wants = service.submit(gpu -> new Wants(gpu.warmer(), lease.stage)).join();
    }

    /** Follows the request, and returns once its programs are compiled and its images loaded. */
    public void settle(FrameRequest request) throws InterruptedException {
        follow(request);
        while (service.submit(gpu -> wants.ofView(request) + lease.stage.imagesLoading())
                        .join()
                > 0) {
            Thread.sleep(20);
        }
    }

    /** Gives the milliseconds that it took, with the uploads and the look for programs that are lacking. */
    public double follow(FrameRequest request) {
        return service.submit(gpu -> {
                    long start = System.nanoTime();
                    lease.follow(request);
                    wants.ofView(request);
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
