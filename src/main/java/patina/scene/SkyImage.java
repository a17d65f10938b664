package patina.scene;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;

/**
 * A panorama in the equirectangular projection, as a level's sky. Unturned, its middle lies along -Z.
 *
 * @param rotationDegrees about +Y, anticlockwise seen from above
 * @param intensity multiplies its texels, which are radiance
 */
public record SkyImage(boolean enabled, @Nullable AssetRef texture, double rotationDegrees, double intensity) {
    public static final SkyImage NONE = new SkyImage(true, null, 0, 1);

    /** Empty while the procedural sky is wanted. */
    public Optional<AssetRef> shown() {
        return enabled ? Optional.ofNullable(texture) : Optional.empty();
    }

    public SkyImage withEnabled(boolean value) {
        return new SkyImage(value, texture, rotationDegrees, intensity);
    }

    public SkyImage withTexture(@Nullable AssetRef value) {
        return new SkyImage(enabled, value, rotationDegrees, intensity);
    }

    public SkyImage withRotation(double degrees) {
        return new SkyImage(enabled, texture, degrees, intensity);
    }

    public SkyImage withIntensity(double value) {
        return new SkyImage(enabled, texture, rotationDegrees, value);
    }
}
