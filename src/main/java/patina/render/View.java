package patina.render;

import patina.geometry.Viewpoint;

/**
 * Where a picture is taken from, and its size in device pixels.
 *
 * @param showsSky false for a plain grey behind a scene that the sky still lights
 */
public record View(Viewpoint viewpoint, int width, int height, ViewMode mode, boolean showsSky) {
    public View(Viewpoint viewpoint, int width, int height, ViewMode mode) {
        this(viewpoint, width, height, mode, true);
    }

    long pixels() {
        return (long) width * height;
    }
}
