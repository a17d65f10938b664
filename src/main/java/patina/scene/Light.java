package patina.scene;

import patina.material.LinearColor;

/**
 * A light. Directional and spot lights shine along their actor's -Z.
 *
 * @param intensity the irradiance that it gives head on (a point or spot light: at one metre); π makes matte white 1
 * @param range metres at which a point or spot light has faded to nothing
 * @param innerDegrees the angle from a spot light's axis at which it starts to fade
 * @param outerDegrees the angle at which it is gone
 * @param shadows whether it casts them
 */
public record Light(
        Kind kind,
        boolean enabled,
        LinearColor color,
        double intensity,
        double range,
        double innerDegrees,
        double outerDegrees,
        boolean shadows)
        implements Component {
    public enum Kind {
        DIRECTIONAL,
        POINT,
        SPOT
    }

    /** A light of that kind with every default. */
    public static Light of(Kind kind) {
        boolean sun = kind == Kind.DIRECTIONAL;
        return new Light(kind, true, LinearColor.WHITE, sun ? 3 : 10, 10, 25, 35, sun);
    }

    public Light withEnabled(boolean value) {
        return new Light(kind, value, color, intensity, range, innerDegrees, outerDegrees, shadows);
    }

    public Light withColor(LinearColor value) {
        return new Light(kind, enabled, value, intensity, range, innerDegrees, outerDegrees, shadows);
    }

    public Light withIntensity(double value) {
        return new Light(kind, enabled, color, value, range, innerDegrees, outerDegrees, shadows);
    }

    public Light withRange(double value) {
        return new Light(kind, enabled, color, intensity, value, innerDegrees, outerDegrees, shadows);
    }

    public Light withCone(double inner, double outer) {
        return new Light(kind, enabled, color, intensity, range, inner, outer, shadows);
    }

    /** The outer angle gives way, since it is never the narrower. */
    public Light withInner(double degrees) {
        return withCone(degrees, Math.max(degrees, outerDegrees));
    }

    /** The inner angle gives way likewise. */
    public Light withOuter(double degrees) {
        return withCone(Math.min(innerDegrees, degrees), degrees);
    }

    public Light withShadows(boolean value) {
        return new Light(kind, enabled, color, intensity, range, innerDegrees, outerDegrees, value);
    }
}
