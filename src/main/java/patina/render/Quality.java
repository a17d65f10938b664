package patina.render;

/**
 * How carefully a frame is drawn.
 *
 * @param draft leaves out anti-aliasing, and filters textures and shadows more cheaply
 * @param scale the frame's size as a share of the view's
 */
record Quality(boolean draft, double scale) {
    static final Quality FULL = new Quality(false, 1);

    int scaled(int pixels) {
        return (int) Math.max(1, Math.round(pixels * scale));
    }
}
