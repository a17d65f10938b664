package patina.material;

/**
 * How a texture is read.
 *
 * @param smooth false for nearest-texel magnification
 * @param uvSet 0 or 1
 */
public record Sampling(Wrap wrapU, Wrap wrapV, boolean smooth, int uvSet, UvTransform transform) {
    public static final Sampling DEFAULT = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true, 0, UvTransform.IDENTITY);

    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /** {@code u' = uu * u + uv * v + offsetU} and {@code v' = vu * u + vv * v + offsetV}, after the material's tiling. */
    public record UvTransform(double uu, double uv, double offsetU, double vu, double vv, double offsetV) {
        public static final UvTransform IDENTITY = new UvTransform(1, 0, 0, 0, 1, 0);
    }
}
