package patina.render.stage;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.render.texture.TextureBinding;
import patina.render.texture.TextureCache;

/**
 * The part of a material that a table row cannot hold. Surfaces with equal states are drawn together.
 *
 * @param features includes {@code TANGENTS} and {@code VERTEX_COLORS} where the material would use them
 */
public record MaterialState(Set<Feature> features, List<TextureBinding> textures, boolean doubleSided) {
    /** Acquires the images of a standard material. */
    static MaterialState acquire(ResolvedMaterial material, TextureCache cache) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        List<TextureBinding> textures = new ArrayList<>();
        List<ShaderSchema.TextureSlot> slots = Standard.SCHEMA.textures();
        for (int sample = 0; sample < slots.size() && !material.unresolved(); sample++) {
            String slot = slots.get(sample).name();
            ResolvedTexture texture = material.textures().get(slot);
            if (texture == null) {
                continue;
            }
            Sampling sampling = texture.sampling();
            textures.add(new TextureBinding(
                    sample, cache.acquire(texture), sampling.wrapU(), sampling.wrapV(), sampling.smooth()));
            features.add(Feature.valueOf(slot.toUpperCase(Locale.ROOT) + "_MAP"));
            if (sampling.uvSet() != 0 || !sampling.transform().equals(Sampling.UvTransform.IDENTITY)) {
                features.add(Feature.UV_TRANSFORMS);
            }
            if (slot.equals(Standard.NORMAL) && keepsAxes(sampling.transform(), material.param(Standard.TILING))) {
                features.add(Feature.TANGENTS);
            }
        }
        if (material.unresolved()) {
            features.add(Feature.CHECKER);
        }
        if (material.renderState().alpha() == RenderState.Alpha.CUTOUT) {
            features.add(Feature.CUTOUT);
        }
        if (material.param(Standard.VERTEX_COLOR).get(0) != 0) {
            features.add(Feature.VERTEX_COLORS);
        }
        return new MaterialState(
                features, List.copyOf(textures), material.renderState().doubleSided());
    }

    /** A mesh's tangents say nothing about a normal map that is turned or mirrored on it. */
    private static boolean keepsAxes(Sampling.UvTransform transform, ParamValue tiling) {
        return transform.uv() == 0
                && transform.vu() == 0
                && transform.uu() * tiling.get(0) > 0
                && transform.vv() * tiling.get(1) > 0;
    }

    public boolean cutsOut() {
        return features.contains(Feature.CUTOUT);
    }

    /** The features of a program that draws this material on geometry with those features. */
    Set<Feature> on(Set<Feature> geometry) {
        Set<Feature> combined = EnumSet.noneOf(Feature.class);
        combined.addAll(features);
        combined.addAll(geometry);
        for (Feature needsBoth : List.of(Feature.TANGENTS, Feature.VERTEX_COLORS)) {
            if (!features.contains(needsBoth) || !geometry.contains(needsBoth)) {
                combined.remove(needsBoth);
            }
        }
        return combined;
    }
}
