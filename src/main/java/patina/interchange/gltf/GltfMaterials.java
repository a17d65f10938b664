package patina.interchange.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import patina.finding.FindingException;
import patina.geometry.Mesh;
import patina.interchange.GltfSpec;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.TextureRole;

/** Turns glTF materials into source materials of the standard shader. */
final class GltfMaterials {

    private final GltfTextures textures;
    private final Map<Use, SourceMaterial> converted = new HashMap<>();

    /**
     * A material as a draw shows it.
     *
     * @param givenName empty when the file gives none
     * @param name never empty
     */
    record SourceMaterial(String givenName, String name, ResolvedMaterial material) {}

    private record Use(int material, boolean vertexColors) {}

    GltfMaterials(GltfFile file) {
        this.textures = new GltfTextures(file);
    }

    SourceMaterial of(GltfMeshes.Part part) throws FindingException {
        GltfValue index = part.json().get("material");
        // An absent value has every field absent, which is how glTF defines its default material.
        GltfValue json = index.isPresent() ? index.follow("materials") : index;
        Use use = new Use(json.index(), part.mesh().attribute(Mesh.Attribute.COLOR) != null);
        SourceMaterial source = converted.get(use);
        if (source == null) {
            String fallback = index.isPresent() ? "Material " + (json.index() + 1) : "Default";
            source = new SourceMaterial(
                    json.name(),
                    json.name().isEmpty() ? fallback : json.name(),
                    ResolvedMaterial.standard(renderState(json), params(json, use.vertexColors()), textures(json)));
            converted.put(use, source);
        }
        return source;
    }

    /** The images of the materials that have been asked for. */
    List<GltfTextures.Named> images() {
        return textures.images();
    }

    private RenderState renderState(GltfValue json) throws FindingException {
        boolean doubleSided = json.get("doubleSided").flag();
        double usualCutoff = RenderState.DEFAULT.cutoff();
        return switch (json.get("alphaMode").text("OPAQUE")) {
            case "OPAQUE" -> new RenderState(RenderState.Alpha.OPAQUE, usualCutoff, doubleSided);
            case "MASK" ->
                new RenderState(
                        RenderState.Alpha.CUTOUT, json.get("alphaCutoff").number(usualCutoff), doubleSided);
            case "BLEND" -> new RenderState(RenderState.Alpha.BLEND, usualCutoff, doubleSided);
            default -> throw json.get("alphaMode").invalid("must be OPAQUE, MASK or BLEND");
        };
    }

    private static Map<String, ParamValue> params(GltfValue json, boolean vertexColors) throws FindingException {
        GltfValue pbr = json.get("pbrMetallicRoughness");
        boolean unlit = json.extension(GltfSpec.UNLIT).isPresent();
        // What an unlit material says of its glow is only for readers that do not know the extension.
        double[] emissive = unlit ? new double[3] : json.get("emissiveFactor").numbers(0, 0, 0);
        GltfValue strength = json.extension(GltfSpec.EMISSIVE_STRENGTH).get("emissiveStrength");
        double ior = Math.abs(json.extension(GltfSpec.IOR).get("ior").number(GltfSpec.USUAL_IOR));
        return Map.of(
                Standard.REFLECTANCE, ParamValue.of(Math.min(1, 2.5 * Math.abs(ior - 1) / (ior + 1))),
                Standard.UNLIT, ParamValue.of(unlit ? 1 : 0),
                Standard.BASE_COLOR, ParamValue.of(pbr.get("baseColorFactor").numbers(1, 1, 1, 1)),
                Standard.METALLIC, fraction(pbr.get("metallicFactor")),
                Standard.ROUGHNESS, fraction(pbr.get("roughnessFactor")),
                Standard.EMISSIVE, ParamValue.of(emissive[0], emissive[1], emissive[2], 1),
                Standard.EMISSIVE_STRENGTH, ParamValue.of(strength.number(1)),
                Standard.NORMAL_SCALE,
                        ParamValue.of(json.get("normalTexture").get("scale").number(1)),
                Standard.OCCLUSION_STRENGTH,
                        fraction(json.get("occlusionTexture").get("strength")),
                Standard.VERTEX_COLOR, ParamValue.of(vertexColors ? 1 : 0));
    }

    private static ParamValue fraction(GltfValue factor) throws FindingException {
        return ParamValue.of(Math.max(0, Math.min(1, factor.number(1))));
    }

    private Map<String, ResolvedTexture> textures(GltfValue json) throws FindingException {
        GltfValue pbr = json.get("pbrMetallicRoughness");
        Map<String, GltfValue> references = Map.of(
                Standard.BASE_COLOR, pbr.get("baseColorTexture"),
                Standard.METALLIC_ROUGHNESS, pbr.get("metallicRoughnessTexture"),
                Standard.NORMAL, json.get("normalTexture"),
                Standard.OCCLUSION, json.get("occlusionTexture"),
                Standard.EMISSIVE, json.get("emissiveTexture"));
        Map<String, ResolvedTexture> resolved = new HashMap<>();
        for (ShaderSchema.TextureSlot slot : Standard.SCHEMA.textures()) {
            GltfValue reference = references.get(slot.name());
            if (reference != null) {
                textures.resolve(reference, slot.role() == TextureRole.COLOR)
                        .ifPresent(texture -> resolved.put(slot.name(), texture));
            }
        }
        return resolved;
    }
}
