package patina.material;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.ron.Ron;
import patina.ron.RonValue;

/** Materials and instances to and from RON. */
public final class MaterialCodec {
    public static final String MATERIAL = "Material";
    public static final String INSTANCE = "MaterialInstance";

    /** The field that says which texture of a Quake map a material stands for. Only import and export read it. */
    public static final String MAP_TEXTURE = "map_texture";

    /** Among the names that a file mentions, the place of its `Blend`. */
    static final String BLEND = "alpha: Blend";

    private static final Map<String, ParamKind> STOCK_KINDS = Arrays.stream(StockShader.values())
            .flatMap(stock -> stock.schema().params().stream())
            .collect(Collectors.toMap(ShaderSchema.Param::name, ShaderSchema.Param::kind, (first, second) -> first));

    /** The words that stand for a value, in the order in which a hint lists them. */
    private static final List<Map.Entry<String, ParamValue>> WORDS = Stream.of(
                    Stream.of(Map.entry("true", ParamValue.of(1)), Map.entry("false", ParamValue.of(0))),
                    Stream.of(Channel.values()).map(channel -> Map.entry(Encode.word(channel), channel.value())),
                    Stream.of(Compare.values()).map(compare -> Map.entry(Encode.word(compare), compare.value())))
            .flatMap(Function.identity())
            .toList();

    private MaterialCodec() {}

    public static boolean holdsMaterial(RonValue value) {
        return Stream.of(MATERIAL, INSTANCE).anyMatch(Reading.nameOf(value)::equalsIgnoreCase);
    }

    public static MaterialDefinition decode(Reading in, RonValue value) throws FindingException {
        if (Reading.nameOf(value).equalsIgnoreCase(INSTANCE)) {
            Fields fields = OutsideAbi.fields(in, value, "base", "params", "textures", MAP_TEXTURE, "version", "id");
            return new MaterialInstance(
                    fields.require("base", in::reference), params(in, fields), textures(in, fields));
        }
        Fields fields = OutsideAbi.fields(
                in, value, "shader", "render_state", "params", "textures", MAP_TEXTURE, "version", "id");
        AssetRef shader = fields.find("shader", in::reference)
                .filter(ref -> ref.id() != null || !ref.path().strip().equalsIgnoreCase(Standard.NAME))
                .orElse(null);
        RenderState state = fields.get("render_state", each -> renderState(in, each), RenderState.DEFAULT);
        return new Material(shader, state, params(in, fields), textures(in, fields));
    }

    /** The names whose places {@link #decode} has noted for a definition. */
    public static Stream<String> namesIn(MaterialDefinition definition) {
        boolean blends =
                definition instanceof Material base && base.renderState().alpha() == RenderState.Alpha.BLEND;
        return Stream.of(
                        definition.params().keySet(),
                        definition.textures().keySet(),
                        blends ? Set.of(BLEND) : Set.<String>of())
                .flatMap(Set::stream);
    }

    private static Map<String, ParamValue> params(Reading in, Fields fields) {
        return fields.get("params", in.mapOf(value -> paramValue(in, value)), Map.of());
    }

    private static Map<String, AssetRef> textures(Reading in, Fields fields) {
        return fields.get("textures", in.mapOf(in::reference), Map.of());
    }

    static ParamValue paramValue(Reading in, RonValue value) throws FindingException {
        if (value instanceof RonValue.Bool) {
            return ParamValue.of(in.flag(value) ? 1 : 0);
        }
        String word = Reading.wordOf(value);
        if (value instanceof RonValue.Ident
                || WORDS.stream().map(Map.Entry::getKey).anyMatch(word::equalsIgnoreCase)) {
            return in.choice(value, WORDS, Map.Entry::getKey).getValue();
        }
        boolean several = value instanceof RonValue.Tuple || value instanceof RonValue.Seq;
        return several ? ParamValue.of(in.numbers(value, 1, 4)) : ParamValue.of(in.number(value));
    }

    private static RenderState renderState(Reading in, RonValue value) throws FindingException {
        Fields fields = OutsideAbi.fields(in, value, "alpha", "cutoff", "double_sided");
        return new RenderState(
                fields.get("alpha", each -> alpha(in, each), RenderState.DEFAULT.alpha()),
                fields.get("cutoff", in.numberIn(0, 1), RenderState.DEFAULT.cutoff()),
                fields.get("double_sided", in::flag, RenderState.DEFAULT.doubleSided()));
    }

    private static RenderState.Alpha alpha(Reading in, RonValue value) throws FindingException {
        if (Set.of("blend", "alphablend").contains(Reading.wordOf(value).toLowerCase(Locale.ROOT))) {
            in.mention(BLEND, value);
            return RenderState.Alpha.BLEND;
        }
        return OutsideAbi.report(in, value)
                ? RenderState.DEFAULT.alpha()
                : in.constant(RenderState.Alpha.class).decode(value);
    }

    public static RonValue.Struct encode(MaterialDefinition definition) {
        Ron.StructBuilder struct;
        if (definition instanceof Material material) {
            AssetRef shader = material.shader();
            struct = Ron.struct(MATERIAL)
                    .field("shader", shader == null ? Ron.string(Standard.NAME) : Encode.reference(shader))
                    .unless("render_state", encode(material.renderState()), encode(RenderState.DEFAULT));
        } else {
            struct = Ron.struct(INSTANCE).field("base", Encode.reference(((MaterialInstance) definition).base()));
        }
        return struct.optional("params", encodeParams(definition.params()))
                .optional("textures", Encode.map(definition.textures(), Encode::reference))
                .build();
    }

    /** The channels, switches and comparisons of built-in shaders are written as words, which review better than numbers. */
    private static @Nullable RonValue encodeParams(Map<String, ParamValue> params) {
        Map<String, RonValue> encoded = new LinkedHashMap<>();
        params.forEach((name, value) ->
                encoded.put(name, encode(value, STOCK_KINDS.getOrDefault(name, ParamKind.FLOAT))));
        return Encode.map(encoded, Function.identity());
    }

    static RonValue encode(ParamValue value, ParamKind kind) {
        Optional<RonValue> word =
                switch (kind) {
                    case CHANNEL -> Channel.of(value).map(Encode::constant);
                    case COMPARE -> Compare.of(value).map(Encode::constant);
                    case SWITCH -> kind.accept(value).map(on -> Ron.bool(on.get(0) != 0));
                    default -> Optional.empty();
                };
        return word.orElseGet(() -> encode(value));
    }

    static RonValue encode(ParamValue value) {
        return value.numbers().size() == 1 ? Ron.number(value.get(0)) : Ron.numbers(value.toArray());
    }

    private static RonValue encode(RenderState state) {
        return Ron.struct("")
                .unless("alpha", Encode.constant(state.alpha()), Encode.constant(RenderState.DEFAULT.alpha()))
                .unless("cutoff", Ron.number(state.cutoff()), Ron.number(RenderState.DEFAULT.cutoff()))
                .unless("double_sided", Ron.bool(state.doubleSided()), Ron.bool(RenderState.DEFAULT.doubleSided()))
                .build();
    }
}
