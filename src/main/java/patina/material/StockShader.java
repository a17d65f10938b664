package patina.material;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.surface.Evaluator;

/**
 * A surface function that comes with Patina, and that a schema names with {@code stock: "water"}. It finds its
 * parameters and textures in that schema by name.
 */
public enum StockShader {
    /** Drawn by the built-in standard shader, with no text of its own. */
    STANDARD(Standard.SCHEMA.params(), Standard.SCHEMA.textures()),
    PACKED(
            List.of(
                    standard(Standard.BASE_COLOR),
                    Param.number(Standard.METALLIC, 1, 1),
                    Param.number(Standard.ROUGHNESS, 1, 1),
                    standard(Standard.REFLECTANCE),
                    standard(Standard.EMISSIVE),
                    standard(Standard.EMISSIVE_STRENGTH),
                    standard(Standard.NORMAL_SCALE),
                    standard(Standard.OCCLUSION_STRENGTH),
                    standard(Standard.OCCLUSION_CHANNEL),
                    standard(Standard.VERTEX_COLOR)),
            List.of(
                    color(Standard.BASE_COLOR),
                    new TextureSlot(Stock.PACKED, TextureRole.NORMAL),
                    new TextureSlot(Standard.OCCLUSION, TextureRole.DATA),
                    color(Standard.EMISSIVE))),
    UNLIT(List.of(standard(Standard.BASE_COLOR)), List.of(color(Standard.BASE_COLOR))),
    LAMBERT(
            List.of(standard(Standard.BASE_COLOR), standard(Standard.EMISSIVE), toggle(Stock.FACETED, false)),
            List.of(color(Standard.BASE_COLOR))),
    VERTEX_COLOR(List.of(standard(Standard.BASE_COLOR), toggle(Stock.LIT, true)), List.of(color(Standard.BASE_COLOR))),
    BLINN_PHONG(
            List.of(
                    standard(Standard.BASE_COLOR),
                    Param.vector(Stock.SPECULAR, ParamKind.COLOR, 0.5, 0.5, 0.5, 1),
                    new Param(Stock.SHININESS, ParamKind.FLOAT, 1, 256, ParamValue.of(32)),
                    standard(Standard.EMISSIVE),
                    standard(Standard.VERTEX_COLOR),
                    toggle(Stock.PER_VERTEX, false)),
            List.of(color(Standard.BASE_COLOR), color(Stock.SPECULAR))),
    ALPHA_TEST(
            List.of(
                    standard(Standard.BASE_COLOR),
                    new Param(Stock.COMPARE, ParamKind.COMPARE, 0, 1, Compare.GREATER.value()),
                    Param.number(Stock.REFERENCE, 1, 0.5),
                    standard(Standard.VERTEX_COLOR),
                    toggle(Stock.LIT, true)),
            List.of(color(Standard.BASE_COLOR))),
    DUAL_TEXTURE(
            List.of(
                    standard(Standard.BASE_COLOR),
                    Param.vector(Stock.SECOND_TILING, ParamKind.VEC2, 1, 1),
                    Param.vector(Stock.SECOND_OFFSET, ParamKind.VEC2, 0, 0),
                    toggle(Stock.SECOND_UV_SET, true),
                    standard(Standard.VERTEX_COLOR),
                    toggle(Stock.LIT, true)),
            List.of(color(Standard.BASE_COLOR), color(Stock.SECOND))),
    ENVIRONMENT_MAP(
            List.of(
                    standard(Standard.BASE_COLOR),
                    Param.number(Stock.AMOUNT, 1, 1),
                    Param.number(Stock.FRESNEL, 8, 1),
                    Param.vector(Stock.SPECULAR, ParamKind.COLOR, 0, 0, 0, 1),
                    standard(Standard.EMISSIVE),
                    standard(Standard.NORMAL_SCALE)),
            List.of(
                    color(Standard.BASE_COLOR),
                    color(Stock.ENVIRONMENT),
                    new TextureSlot(Standard.NORMAL, TextureRole.NORMAL))),
    WATER(
            List.of(
                    Param.vector(Standard.BASE_COLOR, ParamKind.COLOR, 0.004, 0.06, 0.11, 0.85),
                    Param.vector(Stock.CREST_COLOR, ParamKind.COLOR, 0.04, 0.3, 0.36, 0.75),
                    Param.number("steepness", 1, 0.5),
                    Param.number(Stock.SPEED, 4, 1),
                    Param.vector("flow", ParamKind.VEC2, 0.03, 0.01),
                    standard(Standard.NORMAL_SCALE),
                    Param.number(Standard.ROUGHNESS, 1, 0.08),
                    standard(Standard.REFLECTANCE)),
            List.of(color(Standard.BASE_COLOR), new TextureSlot(Standard.NORMAL, TextureRole.NORMAL)));

    @SuppressWarnings("ImmutableEnumChecker") // Both lists are made by List.of, of immutable records.
    private final List<Param> params;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<TextureSlot> textures;

    StockShader(List<Param> params, List<TextureSlot> textures) {
        this.params = params;
        this.textures = textures;
    }

    private static Param standard(String name) {
        return Standard.SCHEMA.param(name).orElseThrow();
    }

    private static Param toggle(String name, boolean on) {
        return Param.vector(name, ParamKind.SWITCH, on ? 1 : 0);
    }

    private static TextureSlot color(String name) {
        return new TextureSlot(name, TextureRole.COLOR);
    }

    /** In any letter case. */
    public static Optional<StockShader> named(String word) {
        return Arrays.stream(values())
                .filter(shader -> shader.word().equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    /** What a schema calls it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Everything that it reads, with the values that count where a schema leaves a parameter out. */
    public ShaderSchema schema() {
        return new ShaderSchema(null, this, params, textures);
    }

    /** Its text, reading the lanes and samples of that schema. Null for {@link #STANDARD}. */
    public @Nullable CompiledShader compiledFor(ShaderSchema schema, String schemaFile) {
        return this == STANDARD
                ? null
                : new CompiledShader(
                        schemaFile, schemaFile, new Evaluator(StockText.of(this, schema), false, this == WATER));
    }
}
