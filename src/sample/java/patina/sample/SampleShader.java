package patina.sample;

import java.util.List;
import java.util.Locale;
import patina.asset.AssetRef;
import patina.material.ParamKind;
import patina.material.ParamValue;
import patina.material.ShaderSchema;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.material.Standard;
import patina.material.TextureRole;

/** The schemas of the project's evaluators. The WGSL is written by hand, and lies beside each schema. */
enum SampleShader {
    SURFACE_TINT,
    MOSS,
    BRICKWORK,
    HOLOGRAM;

    AssetRef ref() {
        return Swatch.fileRef(stem() + ".ron");
    }

    private String stem() {
        return "assets/shaders/" + name().toLowerCase(Locale.ROOT);
    }

    ShaderSchema schema() {
        return new ShaderSchema(stem() + ".wgsl", params(), textures());
    }

    private List<Param> params() {
        return switch (this) {
            case SURFACE_TINT -> List.of(color("tint", 1, 1, 1), number("roughness", 0, 1, 0.5));
            case MOSS ->
                List.of(
                        color("deep_moss", 0.012, 0.04, 0.005),
                        color("moss_tips", 0.2, 0.3, 0.025),
                        number("coverage", 0, 1, 0.5),
                        number("patches_per_metre", 0.5, 12, 4),
                        number("damp_height", 0, 3, 0.5));
            case BRICKWORK ->
                List.of(
                        color("brick", 0.48, 0.13, 0.055),
                        color("burnt_brick", 0.13, 0.045, 0.035),
                        color("mortar", 0.56, 0.5, 0.4),
                        new Param("bricks_per_tile", ParamKind.VEC2, 0, 1, ParamValue.of(4, 12)),
                        number("joint", 0, 0.4, 0.13),
                        number("wear", 0, 1, 0.5));
            case HOLOGRAM ->
                List.of(
                        color("glow", 0.02, 0.5, 1),
                        color("highlight", 0.5, 1, 1),
                        number("brightness", 0, 8, 1.5),
                        number("lines_per_metre", 4, 100, 42),
                        number("line_width", 0, 1, 0.62),
                        number("solid_above", 0, 4, 0.45));
        };
    }

    private List<TextureSlot> textures() {
        return switch (this) {
            case SURFACE_TINT -> List.of(new TextureSlot(Standard.BASE_COLOR, TextureRole.COLOR));
            case MOSS ->
                List.of(
                        new TextureSlot(Standard.BASE_COLOR, TextureRole.COLOR),
                        new TextureSlot(Standard.NORMAL, TextureRole.NORMAL),
                        new TextureSlot(Standard.METALLIC_ROUGHNESS, TextureRole.DATA));
            case BRICKWORK, HOLOGRAM -> List.of();
        };
    }

    private static Param color(String name, double red, double green, double blue) {
        return new Param(name, ParamKind.COLOR, 0, 1, ParamValue.of(red, green, blue, 1));
    }

    private static Param number(String name, double min, double max, double value) {
        return new Param(name, ParamKind.FLOAT, min, max, ParamValue.of(value));
    }
}
