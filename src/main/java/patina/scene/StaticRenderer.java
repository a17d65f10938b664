package patina.scene;

import org.pcollections.PSortedMap;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.model.Model;
import patina.model.Pose;

/** Shows a model in its rest pose. */
public record StaticRenderer(AssetRef model, PSortedMap<String, MaterialSource> slots) implements ModelRenderer {
    @Override
    public StaticRenderer withSlots(PSortedMap<String, MaterialSource> newSlots) {
        return new StaticRenderer(model, newSlots);
    }

    @Override
    public Pose pose(Model loaded, double time) {
        return loaded.restPose();
    }
}
