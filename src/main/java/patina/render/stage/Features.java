package patina.render.stage;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import patina.geometry.Mesh;
import patina.geometry.Shape;
import patina.geometry.Vec3;
import patina.material.CompiledShader;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.Sampling;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.TextureRole;
import patina.model.Deformation;
import patina.scene.Transform;

/** Which features a material and a geometry have. Pure, so that drawing and listing variants cannot disagree. */
public final class Features {
    public static final Set<Feature> OF_BRUSH = Set.of(Feature.MERGED, Feature.TANGENTS);

    /** Those that count only where the material wants them and the geometry has them. */
    private static final List<Feature> NEEDING_BOTH =
            List.of(Feature.TANGENTS, Feature.GENERATED_TANGENTS, Feature.VERTEX_COLORS);

    private Features() {}

    /** The material as the programs take it, short of what the driver has to say about its evaluator. */
    public static ResolvedMaterial drawable(ResolvedMaterial material) {
        return material.shader() == null ? material.asStandard() : material;
    }

    /** Of a {@link #drawable} material. It has {@code TANGENTS} and {@code VERTEX_COLORS} where it would use them. */
    public static Set<Feature> ofMaterial(ResolvedMaterial material) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        CompiledShader shader = material.shader();
        Sampling ofNormal = null;
        for (FilledSlot filled : FilledSlot.allOf(material)) {
            Sampling sampling = filled.texture().sampling();
            if (shader == null) {
                features.add(Feature.valueOf(filled.slot().name().toUpperCase(Locale.ROOT) + "_MAP"));
            }
            if (sampling.uvSet() != 0 || !sampling.transform().equals(Sampling.UvTransform.IDENTITY)) {
                features.add(Feature.UV_TRANSFORMS);
            }
            if (filled.slot().role() == TextureRole.NORMAL && ofNormal == null) {
                ofNormal = sampling;
            }
        }
        boolean builtIn = shader == null || material.schema().stock() != null;
        if ((builtIn && ofNormal != null)
                || (shader != null && shader.evaluator().setsNormal())) {
            features.addAll(ofMappedNormal(
                    Objects.requireNonNullElse(ofNormal, Sampling.DEFAULT), material.param(Standard.TILING)));
        }
        if (material.unresolved()) {
            features.add(Feature.CHECKER);
        }
        if (material.renderState().alpha() == RenderState.Alpha.CUTOUT) {
            features.add(Feature.CUTOUT);
        }
        if (material.renderState().alpha() == RenderState.Alpha.BLEND) {
            features.add(Feature.BLEND);
        }
        if (Stock.isOn(material, Stock.PER_VERTEX)) {
            features.add(Feature.PER_VERTEX);
        }
        if (shader == null ? material.param(Standard.VERTEX_COLOR).get(0) != 0 : Stock.readsVertexColors(material)) {
            features.add(Feature.VERTEX_COLORS);
        }
        if (shader == null && material.param(Standard.UNLIT).get(0) >= 0.5) {
            features.add(Feature.UNLIT);
        }
        return features;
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

    /**
     * It has {@code GENERATED_TANGENTS} where some could be made.
     *
     * @param skinning {@link Deformation#NONE} for a mesh that joints do not move
     */
    public static Set<Feature> ofMesh(Mesh mesh, Deformation skinning) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        if (mesh.attribute(Mesh.Attribute.TANGENT) != null) {
            features.add(Feature.TANGENTS);
        } else if (mesh.attribute(Mesh.Attribute.UV0) != null) {
            features.add(Feature.GENERATED_TANGENTS);
        }
        if (mesh.attribute(Mesh.Attribute.COLOR) != null) {
            features.add(Feature.VERTEX_COLORS);
        }
        if (skinning.joints().length > 0) {
            features.add(Feature.SKINNED);
        }
        return features;
    }

    /** Of a primitive, or of the cube that stands for a missing model, at its place in the world. */
    public static Set<Feature> ofShape(Shape shape, Transform transform) {
        return isMerged(shape, transform) ? OF_BRUSH : ofMesh(shape.mesh(), Deformation.NONE);
    }

    /** Merged vertices are floats in world space, which are too coarse for a small thing far from the origin. */
    static boolean isMerged(Shape shape, Transform transform) {
        Vec3 scale = transform.scale();
        double thinnest = Math.min(Math.abs(scale.x()), Math.min(Math.abs(scale.y()), Math.abs(scale.z())));
        return (shape == Shape.CUBE || shape == Shape.PLANE)
                && 4096 * thinnest > transform.translation().length();
    }

    /** The features of a program that draws such a material on such a geometry. */
    static Set<Feature> combined(Set<Feature> material, Set<Feature> geometry) {
        Set<Feature> combined = EnumSet.noneOf(Feature.class);
        combined.addAll(material);
        combined.addAll(geometry);
        for (Feature feature : NEEDING_BOTH) {
            if (!material.contains(feature) || !geometry.contains(feature)) {
                combined.remove(feature);
            }
        }
        if (combined.remove(Feature.GENERATED_TANGENTS)) {
            combined.add(Feature.TANGENTS);
        }
        return combined;
    }
}
