package patina.sample;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.material.Material;
import patina.material.MaterialDefinition;
import patina.material.MaterialInstance;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.Standard;

/** The project's Materials and, after them, its instances. */
enum Swatch {
    SANDSTONE_BLOCKS("stone", TextureSet.SANDSTONE_BLOCKS),
    TRAVERTINE("stone", TextureSet.TRAVERTINE),
    MARBLE("stone", TextureSet.MARBLE),
    COBBLES("stone", TextureSet.COBBLES),
    PLASTER("plaster", TextureSet.PLASTER),
    BRICK("ceramic", TextureSet.BRICK),
    TERRACOTTA_TILES("ceramic", TextureSet.TERRACOTTA_TILES),
    ROOF_TILES("ceramic", TextureSet.ROOF_TILES),
    GLAZED_MOSAIC("ceramic", TextureSet.GLAZED_MOSAIC),
    OAK_PLANKS("wood", TextureSet.OAK_PLANKS),
    BRASS("metal", TextureSet.BRASS),
    VERDIGRIS_COPPER("metal", TextureSet.VERDIGRIS_COPPER),
    RUSTED_IRON("metal", TextureSet.RUSTED_IRON),
    PAINTED_METAL("metal", TextureSet.PAINTED_METAL),
    WOVEN_CLOTH("fabric", TextureSet.WOVEN_CLOTH),
    VINE_LEAVES("garden", TextureSet.LEAVES),
    STILL_WATER("garden", TextureSet.WATER),
    LANTERN_GLOW("glass", TextureSet.PLASTER),
    SURFACE_TINT("", TextureSet.MARBLE),
    MOSSY_STONE("garden", TextureSet.TRAVERTINE),
    BRICKWORK("ceramic", TextureSet.BRICK),
    HOLOGRAM("glass", TextureSet.PLASTER),

    GREEN_MARBLE("stone", MARBLE),
    POMPEIAN_RED("plaster", PLASTER),
    OCHRE_PLASTER("plaster", PLASTER),
    FIRED_CLAY("ceramic", PLASTER),
    DARK_OAK("wood", OAK_PLANKS),
    INDIGO_CLOTH("fabric", WOVEN_CLOTH),
    CYPRESS_LEAVES("garden", VINE_LEAVES),
    BOUGAINVILLEA("garden", VINE_LEAVES),
    DIM_HOLOGRAM("glass", HOLOGRAM);

    final TextureSet textures;
    private final String folder;
    private final @Nullable Swatch base;

    Swatch(String folder, TextureSet textures) {
        this.folder = folder;
        this.textures = textures;
        this.base = null;
    }

    Swatch(String folder, Swatch base) {
        this.folder = folder;
        this.textures = base.textures;
        this.base = base;
    }

    AssetRef ref() {
        String path =
                "assets/materials/" + (folder.isEmpty() ? "" : folder + "/") + name().toLowerCase(Locale.ROOT) + ".ron";
        AssetKind kind = base == null ? AssetKind.MATERIAL : AssetKind.INSTANCE;
        return new AssetRef(AssetId.derived(path, 0), kind.subasset(), path);
    }

    /** A reference to a whole file. Ids come from paths, so that every run gives the same ones. */
    static AssetRef fileRef(String path) {
        return new AssetRef(AssetId.derived(path, 0), "", path);
    }

    MaterialDefinition definition() {
        Map<String, ParamValue> params = new TreeMap<>(ownParams());
        Map<String, AssetRef> maps = new TreeMap<>();
        if (base != null) {
            return new MaterialInstance(base.ref(), params, this == BOUGAINVILLEA ? mapsOf(TextureSet.BLOSSOM) : maps);
        }
        SampleShader shader = shader();
        if (shader != null) {
            maps.putAll(mapsOf(textures));
            maps.keySet().removeIf(slot -> shader.schema().texture(slot).isEmpty());
            RenderState state =
                    this == HOLOGRAM ? new RenderState(RenderState.Alpha.CUTOUT, 0.5, true) : RenderState.DEFAULT;
            return new Material(shader.ref(), state, params, maps);
        }
        if (this == LANTERN_GLOW) {
            maps.put(Standard.EMISSIVE, fileRef(textures.baseColorPath()));
            maps.put(Standard.NORMAL, fileRef(textures.normalPath()));
            return new Material(null, RenderState.DEFAULT, params, maps);
        }
        // At 1 these leave the packed map as it is.
        params.put(Standard.ROUGHNESS, ParamValue.of(1));
        if (folder.equals("metal")) {
            params.put(Standard.METALLIC, ParamValue.of(1));
        }
        RenderState.Alpha alpha = textures.isCutout() ? RenderState.Alpha.CUTOUT : RenderState.Alpha.OPAQUE;
        boolean thin = textures.isCutout() || this == WOVEN_CLOTH;
        return new Material(null, new RenderState(alpha, 0.5, thin), params, mapsOf(textures));
    }

    private @Nullable SampleShader shader() {
        return switch (this) {
            case SURFACE_TINT -> SampleShader.SURFACE_TINT;
            case MOSSY_STONE -> SampleShader.MOSS;
            case BRICKWORK -> SampleShader.BRICKWORK;
            case HOLOGRAM -> SampleShader.HOLOGRAM;
            default -> null;
        };
    }

    private Map<String, ParamValue> ownParams() {
        return switch (this) {
            case SURFACE_TINT -> Map.of("tint", ParamValue.of(0.85, 0.36, 0.3, 1), "roughness", ParamValue.of(0.2));
            case PAINTED_METAL -> tint(0.02, 0.3, 0.36);
            case LANTERN_GLOW ->
                Map.of(
                        Standard.BASE_COLOR, ParamValue.of(0.2, 0.1, 0.03, 1),
                        Standard.ROUGHNESS, ParamValue.of(0.25),
                        Standard.EMISSIVE, ParamValue.of(1, 0.46, 0.08, 1),
                        Standard.EMISSIVE_STRENGTH, ParamValue.of(2.6));
            case DIM_HOLOGRAM ->
                Map.of("glow", ParamValue.of(0.01, 0.1, 0.6, 1), "highlight", ParamValue.of(0.03, 0.3, 0.8, 1));
            case GREEN_MARBLE -> tint(0.07, 0.19, 0.14);
            case POMPEIAN_RED -> tint(0.3, 0.045, 0.028);
            case OCHRE_PLASTER -> tint(0.9, 0.56, 0.22);
            case FIRED_CLAY -> tint(0.62, 0.23, 0.1);
            case DARK_OAK -> tint(0.42, 0.36, 0.33);
            case INDIGO_CLOTH -> tint(0.05, 0.13, 0.45);
            case CYPRESS_LEAVES -> tint(0.36, 0.45, 0.5);
            default -> Map.of();
        };
    }

    private static Map<String, ParamValue> tint(double red, double green, double blue) {
        return Map.of(Standard.BASE_COLOR, ParamValue.of(red, green, blue, 1));
    }

    private static Map<String, AssetRef> mapsOf(TextureSet set) {
        return new TreeMap<>(Map.of(
                Standard.BASE_COLOR, fileRef(set.baseColorPath()),
                Standard.NORMAL, fileRef(set.normalPath()),
                Standard.METALLIC_ROUGHNESS, fileRef(set.packedPath()),
                Standard.OCCLUSION, fileRef(set.packedPath())));
    }
}
