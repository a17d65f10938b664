package patina.bench;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.render.Frame;
import patina.render.FrameRequest;
import patina.render.LiveView;
import patina.render.RenderService;

/** A live view, as the viewport has one, whose frames a case can wait for. */
public final class Screen implements AutoCloseable {
    private record Answer(@Nullable Frame frame, @Nullable FrameRequest request, boolean finished, String failure) {}

    private final BlockingQueue<Answer> answers = new LinkedBlockingQueue<>();
    private final LiveView view;

    public Screen(RenderService renderer) {
        view = renderer.openView(new LiveView.Listener() {
            @Override
            public void frame(Frame frame, FrameRequest request, boolean finished) {
                answers.add(new Answer(frame, request, finished, ""));
            }

            @Override
            public void failed(Finding finding) {
                answers.add(new Answer(null, null, true, finding.message()));
            }
        });
    }

    /** Shows a request and waits for its first frame, which may be a draft or lack images. */
    public Frame first(FrameRequest request) throws InterruptedException {
        return await(request, false);
    }

    /** Shows a request and waits for its frame in full quality. */
    public Frame finished(FrameRequest request) throws InterruptedException {
        return await(request, true);
    }

    private Frame await(FrameRequest request, boolean finished) throws InterruptedException {
        answers.clear();
        view.show(request);
        while (true) {
            Answer answer = answers.take();
            if (answer.frame() == null) {
                throw new IllegalStateException(answer.failure());
            }
            if (answer.request() == request && (answer.finished() || !finished)) {
                return answer.frame();
            }
        }
    }

    @Override
    public void close() {
        view.close();
    }
}
