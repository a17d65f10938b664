package patina.render.stage;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import patina.material.CompiledShader;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;
import patina.render.texture.TextureBinding;
import patina.render.texture.TextureCache;

/**
 * The part of a material that a table row cannot hold. Surfaces with equal states are drawn together.
 *
 * @param features includes {@code TANGENTS} and {@code VERTEX_COLORS} where the material would use them
 * @param composition null for a built-in shader
 */
public record MaterialState(
        Set<Feature> features,
        List<TextureBinding> textures,
        boolean doubleSided,
        @Nullable Composition composition) {
    /** Acquires the images of a material as {@link Evaluators#acquire} gives it. */
    static MaterialState acquire(ResolvedMaterial material, TextureCache cache) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        List<TextureBinding> textures = new ArrayList<>();
        CompiledShader shader = material.shader();
        Sampling ofNormal = null;
        List<ShaderSchema.TextureSlot> slots = material.schema().textures();
        for (int sample = 0; sample < slots.size() && !material.unresolved(); sample++) {
            ShaderSchema.TextureSlot slot = slots.get(sample);
            ResolvedTexture texture = material.textures().get(slot.name());
            if (texture == null) {
                continue;
            }
            Sampling sampling = texture.sampling();
            textures.add(new TextureBinding(
                    sample,
                    TextureBinding.Use.of(slot, material.schema()),
                    cache.acquire(texture),
                    sampling.wrapU(),
                    sampling.wrapV(),
                    sampling.smooth()));
            if (shader == null) {
                features.add(Feature.valueOf(slot.name().toUpperCase(Locale.ROOT) + "_MAP"));
            }
            if (sampling.uvSet() != 0 || !sampling.transform().equals(Sampling.UvTransform.IDENTITY)) {
                features.add(Feature.UV_TRANSFORMS);
            }
            if (slot.role() == TextureRole.NORMAL && ofNormal == null) {
                ofNormal = sampling;
            }
        }
        if (shader == null ? ofNormal != null : shader.evaluator().setsNormal()) {
            features.addAll(ofMappedNormal(
                    Objects.requireNonNullElse(ofNormal, Sampling.DEFAULT), material.param(Standard.TILING)));
        }
        if (material.unresolved()) {
            features.add(Feature.CHECKER);
        }
        if (material.renderState().alpha() == RenderState.Alpha.CUTOUT) {
            features.add(Feature.CUTOUT);
        }
        if (shader == null && material.param(Standard.VERTEX_COLOR).get(0) != 0) {
            features.add(Feature.VERTEX_COLORS);
        }
        if (shader == null && material.param(Standard.UNLIT).get(0) >= 0.5) {
            features.add(Feature.UNLIT);
        }
        return new MaterialState(
                features,
                List.copyOf(textures),
                material.renderState().doubleSided(),
                shader == null ? null : Composition.of(shader, textures));
    }

    private static Set<Feature> ofMappedNormal(Sampling sampling, ParamValue tiling) {
        if (!keepsAxes(sampling.transform(), tiling)) {
            return Set.of(Feature.NORMAL_MAP);
        }
        return sampling.uvSet() == 0
                ? Set.of(Feature.NORMAL_MAP, Feature.TANGENTS, Feature.GENERATED_TANGENTS)
                : Set.of(Feature.NORMAL_MAP, Feature.TANGENTS);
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
        if (features.contains(Feature.GENERATED_TANGENTS) && geometry.contains(Feature.GENERATED_TANGENTS)) {
            combined.add(Feature.TANGENTS);
        }
        combined.remove(Feature.GENERATED_TANGENTS);
        return combined;
    }
}
