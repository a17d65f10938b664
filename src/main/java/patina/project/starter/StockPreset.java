package patina.project.starter;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import patina.material.Compare;
import patina.material.ParamValue;
import patina.material.RenderState;
import patina.material.ShaderSchema;
import patina.material.Standard;
import patina.material.Stock;
import patina.material.StockShader;

/** The stock schemas that a project starts with, each with a Material and an instance that show what it does. */
public enum StockPreset {
    STANDARD_PBR(StockShader.STANDARD, "The standard metallic-roughness model."),
    PBR_VERTEX_COLOR(StockShader.STANDARD, "The standard model, multiplied by the mesh's vertex colours."),
    PBR_PACKED(
            StockShader.PACKED,
            "The standard model with one packed map: normal XY in RG, roughness in B, metallic in A."),
    UNLIT(StockShader.UNLIT, "Colour times texture, whatever the light."),
    FLAT_LAMBERT(StockShader.LAMBERT, "Diffuse light alone, with no highlight."),
    VERTEX_COLOR(StockShader.VERTEX_COLOR, "Colour times texture times vertex colour, lit or unlit."),
    BLINN_PHONG(StockShader.BLINN_PHONG, "The classic highlight, worked out for each pixel or for each vertex."),
    ALPHA_TEST(StockShader.ALPHA_TEST, "Stays where its alpha compares true with the reference."),
    DUAL_TEXTURE(StockShader.DUAL_TEXTURE, "The first texture doubled, then multiplied by the second."),
    ENVIRONMENT_MAP(StockShader.ENVIRONMENT_MAP, "Mirrors a panorama, whose alpha marks its highlights."),
    WATER(StockShader.WATER, "Waves that move with the clock.");

    /**
     * A Material and an instance of it.
     *
     * @param variant what the instance adds to the Material's name
     */
    record Example(
            String name,
            RenderState state,
            Map<String, ParamValue> params,
            Map<String, StockImage> images,
            String variant,
            Map<String, ParamValue> overrides) {}

    private final StockShader shader;
    private final String summary;

    StockPreset(StockShader shader, String summary) {
        this.shader = shader;
        this.summary = summary;
    }

    /** The name of its files. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    String summary() {
        return summary;
    }

    ShaderSchema schema() {
        ShaderSchema usual = shader.schema();
        List<ShaderSchema.Param> params = usual.params().stream()
                .map(param -> this == PBR_VERTEX_COLOR && param.name().equals(Standard.VERTEX_COLOR)
                        ? new ShaderSchema.Param(param.name(), param.kind(), param.min(), param.max(), ParamValue.of(1))
                        : param)
                .toList();
        return new ShaderSchema(null, shader, params, usual.textures());
    }

    List<Example> examples() {
        return this == STANDARD_PBR ? List.of(example(), glass()) : List.of(example());
    }

    private static Example glass() {
        return new Example(
                "glass",
                new RenderState(RenderState.Alpha.BLEND, 0.5, true),
                Map.of(
                        Standard.BASE_COLOR,
                        ParamValue.of(0.25, 0.6, 0.7, 0.35),
                        Standard.ROUGHNESS,
                        ParamValue.of(0.08),
                        Standard.REFLECTANCE,
                        ParamValue.of(1)),
                Map.of(),
                "amber",
                Map.of(Standard.BASE_COLOR, ParamValue.of(0.9, 0.35, 0.03, 0.55)));
    }

    private Example example() {
        Map<String, StockImage> tiles = Map.of(Standard.BASE_COLOR, StockImage.TILES);
        return switch (this) {
            case STANDARD_PBR ->
                opaque(
                        tinted(0.55, 0.05, 0.04, Standard.ROUGHNESS, 0.25),
                        Map.of(),
                        "gold",
                        tinted(1, 0.7, 0.28, Standard.METALLIC, 1));
            case PBR_VERTEX_COLOR -> opaque(one(Standard.ROUGHNESS, 0.3), Map.of(), "metal", one(Standard.METALLIC, 1));
            case PBR_PACKED ->
                opaque(
                        one(Standard.BASE_COLOR, 0.8, 0.42, 0.2, 1),
                        Map.of(Stock.PACKED, StockImage.STUDS),
                        "steel",
                        tinted(0.3, 0.42, 0.55, Standard.TILING, 2, 2));
            case UNLIT ->
                opaque(
                        one(Standard.BASE_COLOR, 1, 0.42, 0.06, 1),
                        tiles,
                        "blue",
                        one(Standard.BASE_COLOR, 0.06, 0.4, 1, 1));
            case FLAT_LAMBERT ->
                opaque(one(Standard.BASE_COLOR, 0.2, 0.45, 0.12, 1), Map.of(), "faceted", one(Stock.FACETED, 1));
            case VERTEX_COLOR -> opaque(Map.of(), tiles, "unlit", one(Stock.LIT, 0));
            case BLINN_PHONG ->
                opaque(one(Standard.BASE_COLOR, 0.04, 0.12, 0.55, 1), Map.of(), "per_vertex", one(Stock.PER_VERTEX, 1));
            case ALPHA_TEST ->
                new Example(
                        word(),
                        new RenderState(RenderState.Alpha.CUTOUT, 0.5, true),
                        one(Standard.BASE_COLOR, 0.1, 0.55, 0.42, 1),
                        Map.of(Standard.BASE_COLOR, StockImage.LATTICE),
                        "less",
                        Map.of(Stock.COMPARE, Compare.LESS.value()));
            case DUAL_TEXTURE ->
                opaque(
                        one(Standard.TILING, 2, 2),
                        Map.of(Standard.BASE_COLOR, StockImage.TILES, Stock.SECOND, StockImage.GLOW),
                        "unlit",
                        one(Stock.LIT, 0));
            case ENVIRONMENT_MAP ->
                opaque(
                        tinted(0.3, 0.02, 0.06, Stock.FRESNEL, 0),
                        Map.of(Stock.ENVIRONMENT, StockImage.PANORAMA),
                        "lacquer",
                        Map.of(Stock.FRESNEL, ParamValue.of(1.2), Stock.SPECULAR, ParamValue.of(1, 0.9, 0.8, 1)));
            case WATER ->
                new Example(
                        word(),
                        new RenderState(RenderState.Alpha.BLEND, 0.5, false),
                        Map.of(),
                        Map.of(),
                        "calm",
                        Map.of("steepness", ParamValue.of(0.15), Stock.SPEED, ParamValue.of(0.4)));
        };
    }

    private Example opaque(
            Map<String, ParamValue> params,
            Map<String, StockImage> images,
            String variant,
            Map<String, ParamValue> overrides) {
        return new Example(word(), RenderState.DEFAULT, params, images, variant, overrides);
    }

    private static Map<String, ParamValue> one(String name, double... value) {
        return Map.of(name, ParamValue.of(value));
    }

    private static Map<String, ParamValue> tinted(double red, double green, double blue, String name, double... value) {
        return Map.of(Standard.BASE_COLOR, ParamValue.of(red, green, blue, 1), name, ParamValue.of(value));
    }
}
