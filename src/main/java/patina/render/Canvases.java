package patina.render;

import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.gl.Canvas;
import patina.render.gl.Driver;

/** A view's two canvases: one for drafts and one for finished frames. Render thread. */
final class Canvases implements AutoCloseable {
    private final Gpu gpu;

    private final Map<Boolean, Canvas> byDraft = new HashMap<>();

    /** The pixels of frames that have been recycled. */
    private final Queue<int[]> spares = new ArrayBlockingQueue<>(2);

    Canvases(Gpu gpu) {
        this.gpu = gpu;
    }

    Canvas of(View view, Quality quality) throws FindingException {
        int width = quality.scaled(view.width());
        int height = quality.scaled(view.height());
        Canvas canvas = byDraft.get(quality.draft());
        if (canvas == null || canvas.width() != width || canvas.height() != height) {
            if (canvas != null) {
                canvas.close();
            }
            canvas =
                    new Canvas(width, height, quality.draft() ? 0 : gpu.driver().samples(), gpu.counters());
            byDraft.put(quality.draft(), canvas);
        }
        if (!canvas.isComplete()) {
            throw outOfMemory(view);
        }
        return canvas;
    }

    /** The finished picture, unless the driver reports that something went wrong with it. */
    Frame read(Canvas canvas, View view) throws FindingException {
        int pixels = canvas.width() * canvas.height();
        int[] spare = spares.poll();
        int[] argb = spare != null && spare.length == pixels ? spare : new int[pixels];
        canvas.readInto(argb);
        Frame frame = new Frame(canvas.width(), canvas.height(), argb, spares);
        if (Driver.ranOutOfMemory()) {
            throw outOfMemory(view);
        }
        gpu.counters().frames.increment();
        return frame;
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
        byDraft.values().forEach(Canvas::close);
    }
}
