package patina.render.texture;

import java.util.Optional;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;

/**
 * An image in one of a material's texture slots, and how it is read there.
 *
 * @param sample the slot's place in the schema, which is also its texture unit
 */
public record TextureBinding(
        int sample, Use use, Image image, Sampling.Wrap wrapU, Sampling.Wrap wrapV, boolean smooth) {
    /** What the slot is for, as far as the engine can tell. */
    public enum Use {
        BASE_COLOR,
        NORMAL,
        EMISSIVE,
        OTHER;

        public static Use of(ShaderSchema.TextureSlot slot, ShaderSchema schema) {
            if (slot.role() == TextureRole.NORMAL) {
                return NORMAL;
            }
            if (schema.baseColorSlot().equals(Optional.of(slot))) {
                return BASE_COLOR;
            }
            return slot.name().equals(Standard.EMISSIVE) ? EMISSIVE : OTHER;
        }
    }
}
