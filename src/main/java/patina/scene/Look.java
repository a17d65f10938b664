package patina.scene;

import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.material.MaterialSource;

/**
 * What one surface stores about its appearance.
 *
 * @param material null shows the default material, or in a slot the model's source material
 * @param texture replaces the base-colour texture of this surface alone; a slot never has one
 */
public record Look(
        @Nullable MaterialSource material, @Nullable AssetRef texture) {
    public static final Look EMPTY = new Look(null, null);

    public static Look of(MaterialSource material) {
        return new Look(material, null);
    }

    public Look withTexture(@Nullable AssetRef newTexture) {
        return new Look(material, newTexture);
    }

    /** What shows when this overrides another: a material replaces all of it, and a texture alone only its texture. */
    Look over(Look inherited) {
        if (material != null) {
            return this;
        }
        return texture == null ? inherited : inherited.withTexture(texture);
    }
}
