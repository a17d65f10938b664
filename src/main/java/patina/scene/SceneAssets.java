package patina.scene;

import java.util.Optional;
import java.util.Set;
import patina.asset.AssetRef;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.TextureRole;
import patina.model.Draw;
import patina.model.Model;
import patina.model.terrain.Heightmap;

/**
 * What a scene's references stand for at one moment. Immutable and safe to share between threads: when an asset
 * changes there is a new object. No method waits on the disk.
 */
public interface SceneAssets {
    /** The default material for an empty look, and the checker when a reference leads nowhere. */
    ResolvedMaterial resolve(Look look);

    /** Empty when the model is missing, broken or not loaded yet. */
    Optional<Model> model(AssetRef ref);

    /** Empty when the prefab is missing or broken. The same object for as long as its file is unchanged. */
    default Optional<? extends StoredScene> prefab(AssetRef ref) {
        return Optional.empty();
    }

    /** Empty when the image is missing, broken or not read yet. The same object for as long as its file is unchanged. */
    default Optional<Heightmap> heightmap(AssetRef ref) {
        return Optional.empty();
    }

    /** Empty when the reference leads to no image. */
    default Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role) {
        return Optional.empty();
    }

    /** Text that is the same for all the references to one asset, and on every run. */
    default String identityOf(AssetRef ref) {
        return ref.id() == null ? ref.path() : ref.id() + ref.subasset();
    }

    /**
     * The files of the materials whose edits, saved or not, are all that tells these assets from the earlier ones,
     * short of evaluators. Empty when anything else may differ.
     */
    default Optional<Set<String>> materialsChangedSince(SceneAssets earlier) {
        return Optional.empty();
    }

    /** The one material file whose edits can change a look. Empty for an instance, and where there is a shader. */
    default Optional<String> soleMaterialFileOf(Look look) {
        return Optional.empty();
    }

    /** What a slot shows: its assignment, or else the model's source material. */
    default ResolvedMaterial resolve(ModelRenderer renderer, Draw draw) {
        MaterialSource assigned = renderer.slots().get(draw.slotId());
        return assigned == null ? draw.source() : resolve(Look.of(assigned));
    }
}
