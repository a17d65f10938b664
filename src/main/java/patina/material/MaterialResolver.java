package patina.material;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import patina.asset.Encode;
import patina.asset.Mentions;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.Spelling;

/** Follows a material's references down to the values that are drawn. */
public final class MaterialResolver {
    private static final double BRIGHTEST_LIKELY_TINT = 16;

    /** Their ranges only suit a slider: glTF sets no limit, and an extracted material keeps what its model had. */
    private static final List<ShaderSchema.Param> OPEN_ENDED = Stream.of(
                    Standard.EMISSIVE_STRENGTH, Standard.NORMAL_SCALE)
            .map(name -> Standard.SCHEMA.param(name).orElseThrow())
            .toList();

    private MaterialResolver() {}

    /** A missing material or base, or a shader that was never good, gives the checker. A bad value or texture falls back on its own. */
    public static ResolvedMaterial resolve(MaterialSource source, MaterialAssets assets) {
        if (source instanceof ResolvedMaterial ready) {
            return ready;
        }
        Optional<MaterialDefinition> definition = source instanceof MaterialRef ref
                ? assets.material(ref.asset())
                : Optional.of((MaterialDefinition) source);
        return definition
                .flatMap(own -> assets.baseOf(own)
                        .flatMap(base ->
                                assets.generationOf(base).map(generation -> layer(generation, base, own, assets))))
                .orElse(ResolvedMaterial.UNRESOLVED);
    }

    private static ResolvedMaterial layer(
            Generation generation, Material base, MaterialDefinition own, MaterialAssets assets) {
        ShaderSchema schema = generation.schema();
        Map<String, ParamValue> params = new HashMap<>();
        Map<String, ResolvedTexture> textures = new HashMap<>();
        for (MaterialDefinition layer : List.of(base, own)) {
            params.putAll(schema.accepted(layer.params()));
            for (ShaderSchema.TextureSlot slot : schema.textures()) {
                slot.valueIn(layer.textures())
                        .flatMap(ref -> assets.texture(ref, slot.role()))
                        .ifPresent(texture -> textures.put(slot.name(), texture));
            }
        }
        return new ResolvedMaterial(
                schema, generation.shader(), base.renderState().under(schema), params, textures, false);
    }

    /** The values of a definition that {@link #resolve} passes over because the schema has no place for them. */
    public static List<Finding> misfits(MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        List<Finding> findings = new ArrayList<>();
        definition
                .params()
                .forEach((name, value) -> schema.paramKnownAs(name)
                        .ifPresentOrElse(
                                param -> {
                                    if (param.kind().accept(value).isEmpty()) {
                                        findings.add(Finding.error(
                                                Code.INVALID_VALUE,
                                                mentions.ofName(name),
                                                "`" + name + "` is a " + Encode.word(param.kind())
                                                        + ", so this value is not used. Write "
                                                        + param.kind().example() + "."));
                                    }
                                },
                                () -> findings.add(unknown(
                                        "parameter",
                                        name,
                                        schema.settableParams().stream()
                                                .map(ShaderSchema.Param::name)
                                                .toList(),
                                        mentions))));
        definition.textures().keySet().stream()
                .filter(name -> schema.textureKnownAs(name).isEmpty())
                .forEach(name -> findings.add(unknown(
                        "texture",
                        name,
                        schema.textures().stream()
                                .map(ShaderSchema.TextureSlot::name)
                                .toList(),
                        mentions)));
        return findings;
    }

    /** Warns of a number that the editor would not take. */
    public static Stream<Finding> outOfRange(MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        return definition.params().entrySet().stream()
                .flatMap(each -> schema
                        .paramKnownAs(each.getKey())
                        .filter(param -> param.kind() == ParamKind.FLOAT && !OPEN_ENDED.contains(param))
                        .filter(param -> param.kind().accept(each.getValue()).isPresent())
                        .filter(param -> !param.allows(each.getValue()))
                        .map(param -> Finding.warning(
                                Code.INVALID_VALUE,
                                mentions.ofName(each.getKey()),
                                "`" + each.getKey() + "` is outside its range, and goes to the shader as written."
                                        + " Write a number from " + param.min() + " to " + param.max() + "."))
                        .stream());
    }

    /** Warns of a colour that is used as written, and was almost surely meant from 0 to 255 or with decimal commas. */
    public static Stream<Finding> unlikelyColors(
            MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        return definition.params().entrySet().stream()
                .filter(each -> schema.paramKnownAs(each.getKey())
                        .filter(param -> param.kind() == ParamKind.COLOR)
                        .flatMap(param -> param.kind().accept(each.getValue()))
                        .filter(color -> isUnlikely(each.getKey(), color))
                        .isPresent())
                .map(each -> Finding.warning(
                        Code.INVALID_VALUE,
                        mentions.ofName(each.getKey()),
                        "`" + each.getKey()
                                + "` is used as written, and is far too bright or has an alpha over 1. Write a"
                                + " linear colour from 0 to 1, with a point for decimals, such as (0.5, 0.2,"
                                + " 0.1, 1.0)."));
    }

    /** A glow may be as bright as it likes, and a tint may brighten a dark image some times over. */
    private static boolean isUnlikely(String name, ParamValue color) {
        return color.get(3) > 1
                || (name.equals(Standard.BASE_COLOR)
                        && color.numbers().stream().allMatch(number -> number == Math.rint(number))
                        && color.numbers().stream().anyMatch(number -> number >= BRIGHTEST_LIKELY_TINT));
    }

    /** The finding of a Material that asks for Blend with a custom evaluator. */
    public static Optional<Finding> refusedBlend(
            MaterialDefinition definition, ShaderSchema schema, Mentions mentions) {
        return definition instanceof Material base
                        && base.renderState().alpha() == RenderState.Alpha.BLEND
                        && schema.evaluator() != null
                ? Optional.of(Finding.warning(
                        Code.BLEND_AS_CUTOUT,
                        mentions.ofName(MaterialCodec.BLEND),
                        "Blending is outside Surface ABI v1, so with a custom evaluator this material draws as"
                                + " Cutout. Write Cutout to say that this is meant, or choose a stock shader."))
                : Optional.empty();
    }

    private static Finding unknown(String what, String name, List<String> known, Mentions mentions) {
        return OutsideAbi.askedBy(name, () -> mentions.ofName(name))
                .orElseGet(() -> Finding.warning(
                        Code.UNKNOWN_PARAMETER,
                        mentions.ofName(name),
                        "The shader has no " + what + " `" + name + "`, so it is kept but has no effect. "
                                + Spelling.hint(name, known)));
    }
}
