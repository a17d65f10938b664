package patina.material;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import patina.asset.AssetRef;
import patina.asset.Decoder;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.material.ShaderSchema.Param;
import patina.material.ShaderSchema.TextureSlot;
import patina.ron.Ron;
import patina.ron.RonValue;

/** Shader schemas to and from RON. */
public final class SchemaCodec {
    public static final String SCHEMA = "ShaderSchema";

    private SchemaCodec() {}

    /** One bad parameter fails the schema, because leaving it out would shift the lanes of those after it. */
    public static ShaderSchema decode(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "evaluator", "params", "textures", "version", "id");
        Set<String> paramNames =
                ShaderSchema.UV_PARAMS.stream().map(Param::name).collect(Collectors.toCollection(HashSet::new));
        Set<String> textureNames = new HashSet<>();
        return new ShaderSchema(
                fields.find("evaluator", in::reference).map(AssetRef::path).orElse(null),
                fields.has("params")
                        ? fields.require("params", in.listOf(each -> param(in, each, paramNames)))
                        : List.of(),
                fields.has("textures")
                        ? fields.require("textures", in.listOf(each -> slot(in, each, textureNames)))
                        : List.of());
    }

    private static Decoder<String> newName(Reading in, Set<String> taken) {
        return value -> {
            String name = in.text(value);
            if (!taken.add(name)) {
                throw in.invalid(
                        value,
                        "This shader already has `" + name
                                + "` (every shader has `tiling` and `offset`). Choose another name.");
            }
            return name;
        };
    }

    private static Param param(Reading in, RonValue value, Set<String> taken) throws FindingException {
        Fields fields = in.fields(value, "name", "kind", "default");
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
        return new Param(name, kind, range.get("min", in::number, 0.0), range.get("max", in::number, 1.0), fallback);
    }

    private static TextureSlot slot(Reading in, RonValue value, Set<String> taken) throws FindingException {
        Fields fields = in.fields(value, "name", "role");
        return new TextureSlot(
                fields.require("name", newName(in, taken)),
                fields.get("role", in.constant(TextureRole.class), TextureRole.COLOR));
    }

    public static RonValue.Struct encode(ShaderSchema schema) {
        String evaluator = schema.evaluator();
        return Ron.struct(SCHEMA)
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
                .field("default", MaterialCodec.encode(param.defaultValue()))
                .build();
    }
}
