package patina.material;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import patina.asset.Decoder;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Spelling;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.surface.Evaluator;

/** Shader schemas to and from RON. */
public final class SchemaCodec {
    public static final String SCHEMA = "ShaderSchema";

    private static final String RENAMED_FROM = "renamed_from";

    private static final String STOCK = "stock";

    private SchemaCodec() {}

    /** One bad parameter fails the schema, because leaving it out would shift the lanes of those after it. */
    public static ShaderSchema decode(Reading in, RonValue value) throws FindingException {
        reportRenderState(in, value);
        Fields fields = OutsideAbi.fields(in, value, "evaluator", STOCK, "params", "textures", "version", "id");
        Set<String> paramNames =
                ShaderSchema.UV_PARAMS.stream().map(Param::name).collect(Collectors.toCollection(HashSet::new));
        Set<String> textureNames = new HashSet<>();
        StockShader stock = fields.has(STOCK) ? fields.require(STOCK, each -> stock(in, each, fields)) : null;
        return new ShaderSchema(
                fields.has("evaluator") ? fields.require("evaluator", each -> evaluatorPath(in, each)) : null,
                stock,
                fields.has("params")
                        ? fields.require(
                                "params",
                                atMost(
                                        in,
                                        Evaluator.LANES,
                                        "parameters",
                                        "Pack several numbers into one Vec4.",
                                        each -> StockFit.checked(in, each, param(in, each, paramNames), stock)))
                        : List.of(),
                fields.has("textures")
                        ? fields.require(
                                "textures",
                                atMost(
                                        in,
                                        Evaluator.SAMPLES,
                                        "textures",
                                        "Pack several maps into the channels of one.",
                                        each -> StockFit.checked(in, each, slot(in, each, textureNames), stock)))
                        : List.of());
    }

    private static StockShader stock(Reading in, RonValue value, Fields fields) throws FindingException {
        if (fields.has("evaluator")) {
            throw in.invalid(value, "A schema has one surface function. Remove either `stock` or `evaluator`.");
        }
        String word = in.text(value);
        List<String> known =
                Arrays.stream(StockShader.values()).map(StockShader::word).toList();
        return StockShader.named(word)
                .orElseThrow(() ->
                        in.invalid(value, "There is no stock shader `" + word + "`. " + Spelling.hint(word, known)));
    }

    /** A schema has no render state, but people look for blending there. */
    private static void reportRenderState(Reading in, RonValue schema) {
        RonValue state = schema instanceof RonValue.Struct struct ? struct.get("render_state") : null;
        for (RonValue holder : state == null ? List.of(schema) : List.of(schema, state)) {
            RonValue alpha = holder instanceof RonValue.Struct struct ? struct.get("alpha") : null;
            if (alpha != null) {
                OutsideAbi.report(in, alpha);
            }
        }
    }

    private static String evaluatorPath(Reading in, RonValue value) throws FindingException {
        String path = in.text(value);
        in.reference(value);
        return path;
    }

    private static <T> Decoder<List<T>> atMost(Reading in, int limit, String what, String remedy, Decoder<T> item) {
        return value -> {
            List<RonValue> items = in.items(value);
            if (items.size() > limit) {
                throw new FindingException(
                        Code.LIMIT_EXCEEDED,
                        in.placeOf(items.get(limit)),
                        "The schema has " + items.size() + " " + what + ", and Surface ABI v1 has room for " + limit
                                + ". " + remedy);
            }
            return in.listOf(item).decode(value);
        };
    }

    /** One name or a list of them. None may be in use, or a value under it would have two places to go. */
    private static List<String> formerNames(Reading in, Fields fields, Set<String> taken) throws FindingException {
        return fields.has(RENAMED_FROM)
                ? fields.require(
                        RENAMED_FROM,
                        value -> value instanceof RonValue.Seq
                                ? in.listOf(newName(in, taken)).decode(value)
                                : List.of(newName(in, taken).decode(value)))
                : List.of();
    }

    private static Decoder<String> newName(Reading in, Set<String> taken) {
        return value -> {
            String name = in.text(value);
            if (!taken.add(name)) {
                throw in.invalid(
                        value,
                        "This shader already has `" + name
                                + "` as a name or in `renamed_from` (every shader has `tiling` and `offset`). Choose"
                                + " another name.");
            }
            return name;
        };
    }

    private static Param param(Reading in, RonValue value, Set<String> taken) throws FindingException {
        Fields fields = in.fields(value, "name", "kind", "default", RENAMED_FROM);
        String name = fields.require("name", newName(in, taken));
        ParamKind kind = fields.require("kind", in.constant(ParamKind.class));
        Fields range = fields.require(
                "kind", each -> in.fields(each instanceof RonValue.Str ? Ron.ident("") : each, "min", "max"));
        ParamValue fallback = fields.get(
                "default",
                each -> kind.accept(MaterialCodec.paramValue(in, each))
                        .orElseThrow(() -> in.invalid(
                                each, "`" + name + "` is a " + Encode.word(kind) + ". Write " + kind.example() + ".")),
                kind.neutral());
        Param param = new Param(
                name,
                kind,
                range.get("min", in::number, 0.0),
                range.get("max", in::number, 1.0),
                fallback,
                formerNames(in, fields, taken));
        if (kind == ParamKind.FLOAT && !param.allows(fallback)) {
            in.report(Finding.warning(Code.INVALID_VALUE, in.placeOf(value), outsideItsRange(param)));
        }
        return param;
    }

    private static String outsideItsRange(Param param) {
        return "The editor takes `" + param.name() + "` from " + param.min() + " to " + param.max()
                + ", which leaves out its default of " + param.defaultValue().get(0)
                + ". Change the default, or give a range as in `kind: Float(min: 0.0, max: 10.0)`.";
    }

    private static TextureSlot slot(Reading in, RonValue value, Set<String> taken) throws FindingException {
        Fields fields = in.fields(value, "name", "role", RENAMED_FROM);
        return new TextureSlot(
                fields.require("name", newName(in, taken)),
                fields.get(
                        "role",
                        role -> OutsideAbi.report(in, role)
                                ? TextureRole.DATA
                                : in.constant(TextureRole.class).decode(role),
                        TextureRole.COLOR),
                formerNames(in, fields, taken));
    }

    public static RonValue.Struct encode(ShaderSchema schema) {
        String evaluator = schema.evaluator();
        StockShader stock = schema.stock();
        return Ron.struct(SCHEMA)
                .optional(STOCK, stock == null ? null : Ron.string(stock.word()))
                .optional("evaluator", evaluator == null ? null : Ron.string(evaluator))
                .field(
                        "params",
                        Ron.list(schema.params().stream()
                                .map(SchemaCodec::encode)
                                .toList()))
                .field(
                        "textures",
                        Ron.list(schema.textures().stream()
                                .map(slot -> Ron.struct("")
                                        .field("name", Ron.string(slot.name()))
                                        .field("role", Encode.constant(slot.role()))
                                        .optional(RENAMED_FROM, encodeFormerNames(slot))
                                        .build())
                                .toList()))
                .build();
    }

    private static RonValue encode(Param param) {
        RonValue kind = param.kind() == ParamKind.FLOAT
                ? Ron.struct(Encode.word(param.kind()))
                        .field("min", Ron.number(param.min()))
                        .field("max", Ron.number(param.max()))
                        .build()
                : Encode.constant(param.kind());
        return Ron.struct("")
                .field("name", Ron.string(param.name()))
                .field("kind", kind)
                .field("default", MaterialCodec.encode(param.defaultValue(), param.kind()))
                .optional(RENAMED_FROM, encodeFormerNames(param))
                .build();
    }

    private static @Nullable RonValue encodeFormerNames(ShaderSchema.Named named) {
        return named.formerNames().isEmpty()
                ? null
                : Ron.list(named.formerNames().stream().map(Ron::string).toList());
    }
}
