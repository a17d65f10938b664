package patina.render;

import java.util.Optional;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import patina.asset.AssetRef;
import patina.material.MaterialRef;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.model.Model;
import patina.scene.Look;
import patina.scene.SceneAssets;

/** Assets held in memory. A look names a material, a texture or a model by its path. */
record TestAssets(PMap<String, ResolvedMaterial> materials, PMap<String, Model> models) implements SceneAssets {
    static final TestAssets NONE = new TestAssets(HashTreePMap.empty(), HashTreePMap.empty());

    static Look look(String material) {
        return Look.of(new MaterialRef(AssetRef.typed(material)));
    }

    TestAssets with(String name, Paint paint) {
        return new TestAssets(materials.plus(name, paint.material()), models);
    }

    TestAssets with(String name, Model model) {
        return new TestAssets(materials, models.plus(name, model));
    }

    @Override
    public ResolvedMaterial resolve(Look look) {
        return look.material() instanceof MaterialRef ref
                ? materials.getOrDefault(ref.asset().path(), ResolvedMaterial.UNRESOLVED)
                : ResolvedMaterial.DEFAULT;
    }

    /** The base-colour texture of the material of that name. */
    @Override
    public Optional<ResolvedTexture> texture(AssetRef ref, TextureRole role) {
        return Optional.ofNullable(materials.get(ref.path()))
                .map(material -> material.textures().get(Standard.BASE_COLOR));
    }

    @Override
    public Optional<Model> model(AssetRef ref) {
        return Optional.ofNullable(models.get(ref.path()));
    }
}
