package patina.scene;

/**
 * The darkening of the sky's light where other surfaces are near.
 *
 * @param radius metres within which a surface blocks the sky
 * @param intensity the power that the open share of the sky is raised to
 */
public record AmbientOcclusion(boolean enabled, double radius, double intensity) {
    public static final AmbientOcclusion OFF = new AmbientOcclusion(false, 1.5, 1.5);
    public static final double LEAST_RADIUS = 0.01;
    public static final double GREATEST_RADIUS = 100;
    public static final double GREATEST_INTENSITY = 8;

    public AmbientOcclusion withEnabled(boolean value) {
        return new AmbientOcclusion(value, radius, intensity);
    }

    public AmbientOcclusion withRadius(double value) {
        return new AmbientOcclusion(enabled, value, intensity);
    }

    public AmbientOcclusion withIntensity(double value) {
        return new AmbientOcclusion(enabled, radius, value);
    }
}
