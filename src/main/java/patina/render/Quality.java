package patina.render;

/**
 * How carefully a frame is drawn.
 *
 * @param draft leaves out anti-aliasing, and filters textures and shadows more cheaply
 * @param scale the frame's size as a share of the view's
 */
record Quality(boolean draft, double scale) {
    static final Quality FULL = new Quality(false, 1);

    /** As {@link Sight} has it, for a frame of that size: so many faces cost about as much as its pixels. */
    int draftFaces(int width, int height) {
        return draft ? Math.max(10_000, width * height / 10) : 0;
    }

    int scaled(int pixels) {
        return (int) Math.max(1, Math.round(pixels * scale));
    }
}
