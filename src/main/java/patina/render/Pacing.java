package patina.render;

import java.util.List;

/** Decides from the time that earlier frames took whether a live view gets a draft, and how coarse a one. */
final class Pacing {
    /** A full frame that takes no longer than this keeps up with a moving camera. */
    private static final double FLUENT_MILLIS = 40;

    /** A full frame that takes no longer than this answers a lone request better than a blur and then itself. */
    private static final double PROMPT_MILLIS = 400;

    private static final double DRAFT_MILLIS = 60;

    /** Few, because each change of size makes a new framebuffer and shows as a jump in sharpness. */
    private static final List<Double> SCALES = List.of(1.0, 0.7, 0.5, 0.35);

    /** A view of this many pixels, such as a material's preview, is there to be looked at closely and is never scaled. */
    private static final long SMALL_PIXELS = 512 * 512;

    /** A small view is followed less closely than a camera, so it keeps its full quality up to this. */
    private static final double SMALL_FLUENT_MILLIS = 100;

    private final Cost full;
    private final Cost draft;
    private int scaleIndex = 2;

    /** Until frames have been timed, a software driver is taken to be slow and any other to be fast. */
    Pacing(boolean softwareDriver) {
        full = new Cost(softwareDriver ? 3e-4 : 0);
        draft = new Cost(softwareDriver ? 2e-4 : 0);
    }

    /** {@code streaming} says that this request came close on the heels of another. */
    Quality choose(long pixels, boolean streaming) {
        if (streaming ? !isSlow(pixels) : isPrompt(pixels)) {
            return Quality.FULL;
        }
        if (pixels <= SMALL_PIXELS) {
            return new Quality(true, 1);
        }
        // A finer scale must fit with room to spare, or the size would flip from frame to frame.
        while (scaleIndex > 0 && draftMillis(pixels, scaleIndex - 1) < 0.8 * DRAFT_MILLIS) {
            scaleIndex--;
        }
        while (scaleIndex < SCALES.size() - 1 && draftMillis(pixels, scaleIndex) > 1.3 * DRAFT_MILLIS) {
            scaleIndex++;
        }
        return new Quality(true, SCALES.get(scaleIndex));
    }

    /** Slow full frames are often given up, and so never timed. The drafts then tell that they are slow. */
    private boolean isPrompt(long pixels) {
        return Math.max(full.millis(pixels), full.isTimed() ? 0 : draft.millis(pixels)) <= PROMPT_MILLIS;
    }

    /** Whether a full frame takes long enough to be worth giving up for a newer request. */
    boolean isSlow(long pixels) {
        return full.millis(pixels) > (pixels <= SMALL_PIXELS ? SMALL_FLUENT_MILLIS : FLUENT_MILLIS);
    }

    private double draftMillis(long pixels, int index) {
        return draft.millis(pixels) * SCALES.get(index) * SCALES.get(index);
    }

    void record(Quality quality, long framePixels, double millis) {
        (quality.draft() ? draft : full).add(millis / framePixels);
    }

    /** Milliseconds a pixel. The lesser of the last two counts, since a frame that compiles a program says nothing. */
    private static final class Cost {
        private double last;
        private double beforeLast;
        private int frames;

        Cost(double guess) {
            last = guess;
            beforeLast = guess;
        }

        void add(double millisPerPixel) {
            beforeLast = last;
            last = millisPerPixel;
            frames++;
        }

        /** Whether the first guess has no part in it any more. */
        boolean isTimed() {
            return frames >= 2;
        }

        double millis(long pixels) {
            return Math.min(last, beforeLast) * pixels;
        }
    }
}
