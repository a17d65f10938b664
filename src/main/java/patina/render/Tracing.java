package patina.render;

import java.util.Objects;

/**
 * Asks for a lit view to be path traced.
 *
 * @param samples paths for each pixel; {@link #BY_DRIVER} for as many as suit the driver
 */
public record Tracing(int samples, Route route) {
    public static final int BY_DRIVER = 0;
    public static final int MAX_SAMPLES = 65_536;

    /** Which kind of program follows the paths. Both are made of the same text. */
    public enum Route {
        FASTEST,
        FRAGMENT,
        /** Needs OpenGL 4.3. Without it the fragment program runs. */
        COMPUTE
    }

    public Tracing {
        Objects.checkIndex(samples, MAX_SAMPLES + 1);
    }

    public Tracing(int samples) {
        this(samples, Route.FASTEST);
    }
}
