package patina.material;

import java.util.Optional;
import patina.asset.AssetRef;

/** The assets that materials refer to. Each lookup is empty when the target is missing, broken or of another kind. */
public interface MaterialAssets {
    Optional<MaterialDefinition> material(AssetRef ref);

    /** The latest that could be read, which is what an editor offers. */
    Optional<ShaderSchema> schema(AssetRef ref);

    /** What materials of a schema are drawn with: the last good generation. Empty if there never was one. */
    Optional<Generation> generation(AssetRef schema);

    /** The definition with its values under the names that its schema has now. */
    MaterialDefinition withPresentNames(MaterialDefinition definition);

    Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role);

    /** The material itself, or the base of an instance. Empty when that base is missing or is an instance too. */
    default Optional<Material> baseOf(MaterialDefinition definition) {
        Optional<MaterialDefinition> base =
                definition instanceof MaterialInstance instance ? material(instance.base()) : Optional.of(definition);
        return base.filter(Material.class::isInstance).map(Material.class::cast);
    }

    default Optional<ShaderSchema> schemaOf(Material material) {
        AssetRef shader = material.shader();
        return shader == null ? Optional.of(Standard.SCHEMA) : schema(shader);
    }

    default Optional<Generation> generationOf(Material material) {
        AssetRef shader = material.shader();
        return shader == null ? Optional.of(Generation.STANDARD) : generation(shader);
    }
}
