package patina.render;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import patina.finding.Finding;

/** A live view that keeps what it is given, for a test to wait on. */
final class Viewer implements LiveView.Listener, AutoCloseable {
    record Shown(Frame frame, FrameRequest request, boolean finished) {}

    final BlockingQueue<Shown> frames = new LinkedBlockingQueue<>();
    final BlockingQueue<Finding> failures = new LinkedBlockingQueue<>();
    final LiveView view;

    Viewer(RenderService service) {
        this(service, new Object());
    }

    Viewer(RenderService service, Object group) {
        view = service.openView(this, group);
    }

    @Override
    public void frame(Frame frame, FrameRequest request, boolean finished) {
        frames.add(new Shown(frame, request, finished));
    }

    @Override
    public void failed(Finding finding) {
        failures.add(finding);
    }

    Shown finished() throws InterruptedException {
        Shown shown = frames.take();
        return shown.finished() ? shown : finished();
    }

    @Override
    public void close() {
        view.close();
    }
}
