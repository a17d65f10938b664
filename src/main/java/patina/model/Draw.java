package patina.model;

import org.jspecify.annotations.Nullable;
import patina.geometry.Mesh;
import patina.material.ResolvedMaterial;
import patina.model.identity.SlotRecord;

/**
 * One glTF primitive at one node. It has one slot.
 *
 * @param slotId what a level's assignments know the slot by
 * @param name the slot's name for people, unique within the model
 * @param skin null when joints do not move the mesh
 * @param sourceName the name of the source material
 * @param source the read-only material that the slot shows while it is empty
 */
public record Draw(
        String slotId,
        String name,
        int node,
        Mesh mesh,
        Deformation deformation,
        @Nullable Skin skin,
        String sourceName,
        ResolvedMaterial source) {
    public Draw inSlot(SlotRecord slot) {
        return new Draw(slot.id(), slot.identity().name(), node, mesh, deformation, skin, sourceName, source);
    }
}
