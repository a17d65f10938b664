package patina.scene;

import patina.material.LinearColor;

/**
 * Air that fades every surface to one colour with its distance from the eye.
 *
 * @param color radiance
 * @param start metres of clear air before it begins
 * @param end metres at which linear fog hides everything
 * @param density per metre, of the two exponential kinds
 * @param haze how high it climbs the sky, from 0 for not at all to 1 for the zenith
 */
public record Fog(
        boolean enabled, Mode mode, LinearColor color, double start, double end, double density, double haze) {
    public static final Fog OFF =
            new Fog(false, Mode.EXPONENTIAL, new LinearColor(0.7, 0.76, 0.82), 0, 100, 0.02, 0.25);

    public enum Mode {
        LINEAR,
        EXPONENTIAL,
        /** Exponential in the square of the distance. */
        SQUARED
    }

    /** The share of a surface's light that crosses so many metres, as {@code fog.glsl} has it. */
    public double visibilityAt(double metres) {
        double depth = enabled ? Math.max(0, metres - start) : 0;
        return switch (mode) {
            case LINEAR -> Math.max(0, 1 - depth / Math.max(1e-6, end - start));
            case EXPONENTIAL -> Math.exp(-depth * density);
            case SQUARED -> Math.exp(-Math.pow(depth * density, 2));
        };
    }

    public Fog withEnabled(boolean value) {
        return new Fog(value, mode, color, start, end, density, haze);
    }

    public Fog withMode(Mode value) {
        return new Fog(enabled, value, color, start, end, density, haze);
    }

    public Fog withColor(LinearColor value) {
        return new Fog(enabled, mode, value, start, end, density, haze);
    }

    public Fog withRange(double newStart, double newEnd) {
        return new Fog(enabled, mode, color, newStart, newEnd, density, haze);
    }

    public Fog withDensity(double value) {
        return new Fog(enabled, mode, color, start, end, value, haze);
    }

    public Fog withHaze(double value) {
        return new Fog(enabled, mode, color, start, end, density, value);
    }
}
