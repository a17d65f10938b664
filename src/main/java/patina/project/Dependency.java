package patina.project;

import java.util.ArrayList;
import java.util.List;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;

/** One asset that another needs. {@code role} says what for, such as "base" or "normal texture". */
public record Dependency(String role, AssetRef ref, AssetKind kind) {
    public static List<Dependency> of(MaterialDefinition definition) {
        List<Dependency> dependencies = new ArrayList<>();
        if (definition instanceof MaterialInstance instance) {
            dependencies.add(new Dependency("base", instance.base(), AssetKind.MATERIAL));
        } else if (definition instanceof Material material && material.shader() != null) {
            dependencies.add(new Dependency("shader", material.shader(), AssetKind.SCHEMA));
        }
        definition
                .textures()
                .forEach((slot, ref) -> dependencies.add(new Dependency(slot + " texture", ref, AssetKind.TEXTURE)));
        return dependencies;
    }

    /** Whether the file is of a kind that can serve. Either kind of material serves for the other here. */
    public boolean fits(AssetEntry target) {
        return kind.isMaterial() ? target.kind().isMaterial() : target.kind() == kind;
    }
}
