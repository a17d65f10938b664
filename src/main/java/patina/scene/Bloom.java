package patina.scene;

/**
 * The glow round what is brighter than a screen can show.
 *
 * @param threshold the exposed radiance above which light spreads
 * @param intensity the share of that excess which is added as glow, from 0 to 1
 * @param spread from 0 for a tight glow to 1 for one as wide as the picture
 */
public record Bloom(boolean enabled, double threshold, double intensity, double spread) {
    public static final Bloom OFF = new Bloom(false, 1, 0.2, 0.7);

    public Bloom withEnabled(boolean value) {
        return new Bloom(value, threshold, intensity, spread);
    }

    public Bloom withThreshold(double value) {
        return new Bloom(enabled, value, intensity, spread);
    }

    public Bloom withIntensity(double value) {
        return new Bloom(enabled, threshold, value, spread);
    }

    public Bloom withSpread(double value) {
        return new Bloom(enabled, threshold, intensity, value);
    }
}
