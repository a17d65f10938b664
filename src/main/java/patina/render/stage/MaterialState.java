package patina.render.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.render.texture.TextureBinding;
import patina.render.texture.TextureCache;

/**
 * The part of a material that a table row cannot hold. Surfaces with equal states are drawn together.
 *
 * @param features as {@link Features#ofMaterial} gives them
 * @param composition null for a built-in shader
 */
public record MaterialState(
        Set<Feature> features,
        List<TextureBinding> textures,
        boolean doubleSided,
        @Nullable Composition composition) {
    /** Acquires the images of a material as {@link Evaluators#acquire} gives it. */
    static MaterialState acquire(ResolvedMaterial material, TextureCache cache) {
        List<TextureBinding> textures = new ArrayList<>();
        for (FilledSlot filled : FilledSlot.allOf(material)) {
            Sampling sampling = filled.texture().sampling();
            textures.add(new TextureBinding(
                    filled.sample(),
                    filled.use(),
                    cache.acquire(filled.texture()),
                    sampling.wrapU(),
                    sampling.wrapV(),
                    sampling.smooth()));
        }
        return new MaterialState(
                Features.ofMaterial(material),
                List.copyOf(textures),
                material.renderState().doubleSided(),
                Composition.of(material));
    }

    public boolean blends() {
        return features.contains(Feature.BLEND);
    }

    /** Whether its shadow is other than that of its triangles: with holes, or none at all. */
    boolean altersShadow() {
        return cutsOut() || blends();
    }

    public boolean cutsOut() {
        return features.contains(Feature.CUTOUT);
    }

    /** This material on a geometry with those features. */
    Shading on(Set<Feature> geometry) {
        return new Shading(Features.combined(features, geometry), composition);
    }
}
