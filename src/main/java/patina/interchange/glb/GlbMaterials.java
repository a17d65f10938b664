package patina.interchange.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import patina.finding.Finding;
import patina.interchange.GltfSpec;
import patina.interchange.ImageRecipe;
import patina.material.ImageSource;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ResolvedTexture;
import patina.material.Sampling;
import patina.material.Standard;
import patina.model.image.Png;

/** Writes materials of the standard shader as glTF's metallic-roughness ones, each once. */
final class GlbMaterials {
    static final String TOO_BRIGHT =
            "has a colour that passes 1, where glTF ends it, so its brightest parts are cut off."
                    + " Darken it, or use a lit material with an emissive colour.";

    private static final String PBR = "pbrMetallicRoughness";
    private static final ResolvedMaterial CHECKER = checker();

    private final GlbFile file;
    private final Consumer<Finding> findings;
    private final GlbTextures textures;
    private final Map<NamedMaterial, Written> written = new HashMap<>();
    private final Map<ObjectNode, Integer> indices = new HashMap<>();

    /** A material in the file. */
    record Written(int index, Needs needs) {}

    /**
     * What a material asks of a mesh.
     *
     * @param vertexColor the share of a vertex colour that counts
     */
    record Needs(int uvSets, boolean tangents, double vertexColor) {}

    GlbMaterials(GlbFile file, Consumer<Finding> findings) {
        this.file = file;
        this.findings = findings;
        this.textures = new GlbTextures(file, findings);
    }

    /** What an unresolved material shows in the editor, as near as UVs allow: magenta and black squares. */
    private static ResolvedMaterial checker() {
        byte[] png = Png.encode(2, 2, 3, HexFormat.of().parseHex("000000ff00ffff00ff000000"));
        Sampling sharp =
                new Sampling(Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT, false, 0, Sampling.UvTransform.IDENTITY);
        ResolvedTexture squares = new ResolvedTexture(new ImageSource.Embedded("checker.png", png), true, sharp);
        return ResolvedMaterial.standard(
                RenderState.DEFAULT,
                Map.of(
                        Standard.TILING, ParamValue.of(2, 2),
                        Standard.ROUGHNESS, ParamValue.of(1),
                        Standard.EMISSIVE, ParamValue.of(0.3, 0.3, 0.3, 1)),
                Map.of(Standard.BASE_COLOR, squares, Standard.EMISSIVE, squares));
    }

    Written of(NamedMaterial material) {
        return written.computeIfAbsent(material, this::write);
    }

    private Written write(NamedMaterial named) {
        ResolvedMaterial material =
                withoutBrokenImages(named.values().unresolved() ? CHECKER : StockExport.nearest(named.values()));
        StockExport.lossOf(named.values()).ifPresent(loss -> findings.accept(named.approximated(loss)));
        ObjectNode json = GlbFile.named(named.name());
        putBaseColor(json.putObject(PBR), material, named);
        if (material.param(Standard.UNLIT).get(0) >= 0.5) {
            putUnlit(json, material, named);
        } else {
            putMetallicRoughness(json.withObjectProperty(PBR), material);
            putNormal(json, material);
            putOcclusion(json, material);
            putEmissive(json, material);
            putReflectance(json, material);
        }
        RenderState state = material.renderState();
        if (state.alpha() == RenderState.Alpha.CUTOUT) {
            json.put("alphaMode", "MASK").put("alphaCutoff", GlbFile.finite(Math.max(0, state.cutoff())));
        } else if (state.alpha() == RenderState.Alpha.BLEND) {
            json.put("alphaMode", "BLEND");
        }
        if (state.doubleSided()) {
            json.put("doubleSided", true);
        }
        int uvSets = material.textures().values().stream()
                .mapToInt(texture -> texture.sampling().uvSet() + 1)
                .max()
                .orElse(0);
        return new Written(
                indices.computeIfAbsent(json, unseen -> file.add("materials", json)),
                new Needs(
                        uvSets,
                        json.has("normalTexture"),
                        material.param(Standard.VERTEX_COLOR).get(0)));
    }

    ResolvedMaterial withoutBrokenImages(ResolvedMaterial material) {
        Map<String, ResolvedTexture> usable = new TreeMap<>(material.textures());
        usable.values().removeIf(texture -> textures.factsOf(texture.image()).isEmpty());
        return new ResolvedMaterial(
                material.schema(), material.shader(), material.renderState(), material.params(), usable, false);
    }

    /** Texels; 0 for a material with no image. */
    int longestSideOf(ResolvedMaterial material) {
        return material.textures().values().stream()
                .flatMap(texture -> textures.factsOf(texture.image()).stream())
                .mapToInt(GlbTextures.Facts::longestSide)
                .max()
                .orElse(0);
    }

    /** The factors are for an engine that does not know the extension. */
    private void putUnlit(ObjectNode json, ResolvedMaterial material, NamedMaterial named) {
        json.withObjectProperty(PBR).put("metallicFactor", 0).put("roughnessFactor", 1);
        file.extension(json, GltfSpec.UNLIT);
        if (Arrays.stream(glowOf(material)).anyMatch(part -> part > 0)) {
            findings.accept(named.approximated("is unlit, and glTF gives an unlit material no emissive colour, so that"
                    + " is left out. Add it to the base colour."));
        }
    }

    private static double[] glowOf(ResolvedMaterial material) {
        return Arrays.stream(material.param(Standard.EMISSIVE).toArray(), 0, 3)
                .map(part -> Math.max(
                        0, part * material.param(Standard.EMISSIVE_STRENGTH).get(0)))
                .toArray();
    }

    /** glTF's factor ends at 1, so what a tint has beyond that goes into the image. */
    private void putBaseColor(ObjectNode pbr, ResolvedMaterial material, NamedMaterial named) {
        double[] tint = material.param(Standard.BASE_COLOR).toArray();
        GlbFile.put(
                pbr,
                "baseColorFactor",
                Arrays.stream(tint).map(GlbMaterials::fraction).toArray());
        ResolvedTexture texture = material.textures().get(Standard.BASE_COLOR);
        if (texture != null) {
            ImageRecipe recipe = new ImageRecipe(channelsOf(texture, 4, channel -> Math.max(1, tint[channel])), true);
            textures.put(pbr, "baseColorTexture", recipe, texture.sampling(), material);
        }
        if (Arrays.stream(tint).anyMatch(part -> part > 1) || (texture != null && peakOf(texture) > 1)) {
            findings.accept(named.approximated(TOO_BRIGHT));
        }
    }

    private static List<List<ImageRecipe.Reading>> channelsOf(
            ResolvedTexture texture, int count, IntToDoubleFunction gain) {
        return IntStream.range(0, count)
                .mapToObj(channel -> List.of(ImageRecipe.Reading.of(texture, channel, gain.applyAsDouble(channel))))
                .toList();
    }

    /** glTF has roughness in green and metallic in blue of one image. A map under a factor of 0 is not read. */
    private void putMetallicRoughness(ObjectNode pbr, ResolvedMaterial material) {
        double metallic = material.param(Standard.METALLIC).get(0);
        double roughness = material.param(Standard.ROUGHNESS).get(0);
        pbr.put("metallicFactor", (float) fraction(metallic)).put("roughnessFactor", (float) fraction(roughness));
        List<ResolvedTexture> rough = mapsOf(material, roughness, Standard.ROUGHNESS_MAP);
        List<ResolvedTexture> metal = mapsOf(material, metallic, Standard.METALLIC);
        if (rough.isEmpty() && metal.isEmpty()) {
            return;
        }
        List<ImageRecipe.Reading> green = readings(rough, material.param(Standard.ROUGHNESS_CHANNEL), roughness);
        List<ImageRecipe.Reading> blue = readings(metal, material.param(Standard.METALLIC_CHANNEL), metallic);
        // A factor with no map of its own needs a white channel, and not whatever the other map has there.
        ResolvedTexture any = rough.isEmpty() ? metal.get(0) : rough.get(0);
        List<ImageRecipe.Reading> white =
                List.of(ImageRecipe.Reading.of(any, 0, 0).inverted());
        ImageRecipe recipe = new ImageRecipe(
                List.of(
                        List.of(),
                        green.isEmpty() && roughness > 0 ? white : green,
                        blue.isEmpty() && metallic > 0 ? white : blue),
                false);
        textures.put(pbr, "metallicRoughnessTexture", recipe, any.sampling(), material);
    }

    private static List<ResolvedTexture> mapsOf(ResolvedMaterial material, double factor, String ownSlot) {
        return Stream.of(Standard.METALLIC_ROUGHNESS, ownSlot)
                .flatMap(slot -> Stream.ofNullable(material.textures().get(slot)))
                .filter(texture -> factor > 0)
                .toList();
    }

    private static List<ImageRecipe.Reading> readings(List<ResolvedTexture> maps, ParamValue channel, double factor) {
        return IntStream.range(0, maps.size())
                .mapToObj(i ->
                        ImageRecipe.Reading.of(maps.get(i), (int) channel.get(0), i == 0 ? Math.max(1, factor) : 1))
                .toList();
    }

    private void putNormal(ObjectNode json, ResolvedMaterial material) {
        ResolvedTexture texture = material.textures().get(Standard.NORMAL);
        if (texture != null) {
            ImageRecipe.Reading green = ImageRecipe.Reading.of(texture, 1, 1);
            ImageRecipe recipe = new ImageRecipe(
                    List.of(
                            List.of(ImageRecipe.Reading.of(texture, 0, 1)),
                            List.of(texture.flipGreen() ? green.inverted() : green),
                            List.of(ImageRecipe.Reading.of(texture, 2, 1))),
                    false);
            textures.put(json, "normalTexture", recipe, texture.sampling(), material)
                    .ifPresent(reference -> reference.put(
                            "scale",
                            GlbFile.finite(material.param(Standard.NORMAL_SCALE).get(0))));
        }
    }

    private void putOcclusion(ObjectNode json, ResolvedMaterial material) {
        ResolvedTexture texture = material.textures().get(Standard.OCCLUSION);
        if (texture != null) {
            List<ImageRecipe.Reading> red = readings(List.of(texture), material.param(Standard.OCCLUSION_CHANNEL), 1);
            float strength =
                    (float) fraction(material.param(Standard.OCCLUSION_STRENGTH).get(0));
            textures.put(
                            json,
                            "occlusionTexture",
                            new ImageRecipe(List.of(red, List.of(), List.of()), false),
                            texture.sampling(),
                            material)
                    .ifPresent(reference -> reference.put("strength", strength));
        }
    }

    /** The factor and the image end at 1, and all that is beyond goes into the strength. */
    private void putEmissive(ObjectNode json, ResolvedMaterial material) {
        ResolvedTexture texture = material.textures().get(Standard.EMISSIVE);
        double imagePeak = texture == null ? 1 : peakOf(texture);
        double[] glow =
                Arrays.stream(glowOf(material)).map(part -> part * imagePeak).toArray();
        double peak = Arrays.stream(glow).max().orElseThrow();
        if (peak == 0) {
            return;
        }
        GlbFile.put(
                json,
                "emissiveFactor",
                Arrays.stream(glow).map(part -> part / Math.max(1, peak)).toArray());
        if (peak > 1) {
            file.extension(json, GltfSpec.EMISSIVE_STRENGTH).put("emissiveStrength", GlbFile.finite(peak));
        }
        if (texture != null) {
            ImageRecipe recipe = new ImageRecipe(channelsOf(texture, 3, channel -> 1 / imagePeak), true);
            textures.put(json, "emissiveTexture", recipe, texture.sampling(), material);
        }
    }

    /** Head on, Patina reflects {@code (0.4 * reflectance)²} and glTF {@code ((ior - 1) / (ior + 1))²}. */
    private void putReflectance(ObjectNode json, ResolvedMaterial material) {
        double root = 0.4 * fraction(material.param(Standard.REFLECTANCE).get(0));
        float ior = (float) ((1 + root) / (1 - root));
        if (ior != GltfSpec.USUAL_IOR) {
            file.extension(json, GltfSpec.IOR).put("ior", ior);
        }
    }

    private double peakOf(ResolvedTexture texture) {
        return textures.factsOf(texture.image()).orElseThrow().peak();
    }

    private static double fraction(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
