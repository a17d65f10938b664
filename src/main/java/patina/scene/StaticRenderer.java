package patina.scene;

import java.util.List;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePSet;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;

/**
 * Shows a model in its rest pose.
 *
 * @param removed the slot ids of the draws that are left out; what their slots hold is kept as orphans
 */
public record StaticRenderer(AssetRef model, PSortedMap<String, MaterialSource> slots, PSortedSet<String> removed)
        implements ModelRenderer {
    public StaticRenderer(AssetRef model, PSortedMap<String, MaterialSource> slots) {
        this(model, slots, TreePSet.empty());
    }

    @Override
    public StaticRenderer withSlots(PSortedMap<String, MaterialSource> newSlots) {
        return new StaticRenderer(model, newSlots, removed);
    }

    public StaticRenderer removing(String slotId) {
        return new StaticRenderer(model, slots, removed.plus(slotId));
    }

    public StaticRenderer restoring(String slotId) {
        return new StaticRenderer(model, slots, removed.minus(slotId));
    }

    @Override
    public List<Draw> draws(Model loaded) {
        return removed.isEmpty()
                ? loaded.draws()
                : loaded.draws().stream()
                        .filter(draw -> !removed.contains(draw.slotId()))
                        .toList();
    }

    @Override
    public Pose pose(Model loaded, double time) {
        return loaded.restPose();
    }
}
