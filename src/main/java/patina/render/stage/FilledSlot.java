package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.render.texture.TextureBinding;

/**
 * A texture slot whose image is drawn.
 *
 * @param sample the slot's place in the schema, which is also its texture unit
 */
public record FilledSlot(int sample, ShaderSchema.TextureSlot slot, TextureBinding.Use use, ResolvedTexture texture) {
    public static List<FilledSlot> allOf(ResolvedMaterial material) {
        List<FilledSlot> filled = new ArrayList<>();
        List<ShaderSchema.TextureSlot> slots = material.schema().textures();
        for (int sample = 0; sample < slots.size() && !material.unresolved(); sample++) {
            ShaderSchema.TextureSlot slot = slots.get(sample);
            ResolvedTexture texture = material.textures().get(slot.name());
            if (texture != null) {
                filled.add(new FilledSlot(sample, slot, TextureBinding.Use.of(slot, material.schema()), texture));
            }
        }
        return filled;
    }
}
