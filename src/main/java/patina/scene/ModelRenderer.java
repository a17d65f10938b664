package patina.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pcollections.PSortedMap;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.model.Draw;
import patina.model.Model;
import patina.model.Pose;

/** Shows a model, with a material in any of its slots. */
public sealed interface ModelRenderer extends Surfaced permits StaticRenderer, SkinnedRenderer {
    AssetRef model();

    /** The slots that are filled, by slot id. One whose draw is gone stays here as an orphan. */
    PSortedMap<String, MaterialSource> slots();

    ModelRenderer withSlots(PSortedMap<String, MaterialSource> slots);

    /** The draws of the loaded model that this renderer shows. */
    default List<Draw> draws(Model loaded) {
        return loaded.draws();
    }

    /** The pose of the loaded model, {@code time} seconds into the animation. */
    Pose pose(Model loaded, double time);

    @Override
    default Map<String, Look> looks() {
        Map<String, Look> looks = new LinkedHashMap<>();
        slots().forEach((slot, material) -> looks.put(slot, Look.of(material)));
        return looks;
    }

    @Override
    default ModelRenderer withLook(String part, Look look) {
        MaterialSource material = look.material();
        return withSlots(material == null ? slots().minus(part) : slots().plus(part, material));
    }
}
