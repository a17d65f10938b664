package patina.render;

import org.jspecify.annotations.Nullable;
import patina.geometry.Viewpoint;

/**
 * Where a picture is taken from, and its size in device pixels.
 *
 * @param showsSky false for a plain grey behind a scene that the sky still lights
 * @param tracing null for the raster alone
 */
public record View(
        Viewpoint viewpoint,
        int width,
        int height,
        ViewMode mode,
        boolean showsSky,
        @Nullable Tracing tracing) {
    public View(Viewpoint viewpoint, int width, int height, ViewMode mode, boolean showsSky) {
        this(viewpoint, width, height, mode, showsSky, null);
    }

    public View(Viewpoint viewpoint, int width, int height, ViewMode mode) {
        this(viewpoint, width, height, mode, true);
    }

    public View traced(@Nullable Tracing how) {
        return new View(viewpoint, width, height, mode, showsSky, how);
    }

    long pixels() {
        return (long) width * height;
    }
}
