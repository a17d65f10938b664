package patina.scene;

import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.model.Model;
import patina.model.Pose;

/**
 * Shows a model that joints or morph targets move. The time within the clip belongs to the viewer, not to the level.
 *
 * @param clip null for the rest pose
 */
public record SkinnedRenderer(
        AssetRef model,
        PSortedMap<String, MaterialSource> slots,
        @Nullable String clip) implements ModelRenderer {
    @Override
    public SkinnedRenderer withSlots(PSortedMap<String, MaterialSource> newSlots) {
        return new SkinnedRenderer(model, newSlots, clip);
    }

    public SkinnedRenderer withClip(@Nullable String newClip) {
        return new SkinnedRenderer(model, slots, newClip);
    }

    @Override
    public Pose pose(Model loaded, double time) {
        return loaded.pose(clip, time);
    }
}
