package patina.render.stage;

import org.jspecify.annotations.Nullable;
import patina.material.ResolvedMaterial;
import patina.scene.Look;
import patina.scene.SceneAssets;

/** What a surface names. Its row stays the same while the material behind the name is edited. */
sealed interface MaterialKey {
    ResolvedMaterial resolve(SceneAssets assets);

    /** See {@link SceneAssets#soleMaterialFileOf}. */
    default @Nullable String soleFile(SceneAssets assets) {
        return this instanceof Assigned assigned
                ? assets.soleMaterialFileOf(assigned.look()).orElse(null)
                : null;
    }

    record Assigned(Look look) implements MaterialKey {
        @Override
        public ResolvedMaterial resolve(SceneAssets assets) {
            return assets.resolve(look);
        }
    }

    /** A model's source material, or the checker of a missing model. */
    record Fixed(ResolvedMaterial material) implements MaterialKey {
        @Override
        public ResolvedMaterial resolve(SceneAssets assets) {
            return material;
        }
    }
}
