package patina.interchange.glb;

import java.util.Optional;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.scene.SceneAssets;

/** The assets of a level, with the names that an exported file and its findings give them. */
public interface ExportAssets extends SceneAssets {
    String nameOf(MaterialSource material);

    String nameOf(AssetRef asset);

    /** The path of the asset's file in the project; empty when it is missing. */
    Optional<String> fileOf(AssetRef asset);
}
