package patina.project;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import patina.asset.Decoder;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.geometry.Aabb;
import patina.geometry.Vec3;
import patina.interchange.gltf.GltfModel;
import patina.model.identity.DrawIdentity;
import patina.model.identity.ModelIds;
import patina.model.identity.RetiredSlot;
import patina.model.identity.Sketch;
import patina.model.identity.SlotRecord;
import patina.model.identity.SlotTable;
import patina.model.identity.TextureRecord;
import patina.ron.Ron;
import patina.ron.RonValue;

/** What a model's sidecar stores: the ids of its slots and images, and how to know each again. */
public record ModelMeta(ModelIds ids) {
    static final ModelMeta EMPTY = new ModelMeta(ModelIds.NONE);

    private static final String ROOT = "ModelMeta";
    private static final List<String> SLOT_FIELDS =
            List.of("id", "name", "source_id", "geometry", "placement", "node", "bounds", "corners", "uvs");

    public static ModelMeta of(GltfModel model) {
        return new ModelMeta(model.ids());
    }

    static ModelMeta decode(Reading in, RonValue value) throws FindingException {
        in.expectRoot(value, ROOT);
        Fields fields = in.fields(value, "slots", "retired", "textures", "version", "id");
        return new ModelMeta(new ModelIds(
                new SlotTable(
                        list(fields, "slots", in.listOf(each -> slot(in, slotFields(in, each)))),
                        list(fields, "retired", in.listOf(each -> retired(in, each)))),
                list(fields, "textures", in.listOf(each -> texture(in, each)))));
    }

    private static <T> List<T> list(Fields fields, String name, Decoder<List<T>> decoder) throws FindingException {
        return fields.has(name) ? fields.require(name, decoder) : List.of();
    }

    private static Fields slotFields(Reading in, RonValue value, String... more) throws FindingException {
        return in.fields(
                value, Stream.concat(SLOT_FIELDS.stream(), Stream.of(more)).toArray(String[]::new));
    }

    private static SlotRecord slot(Reading in, Fields fields) throws FindingException {
        return new SlotRecord(
                fields.require("id", in::text),
                new DrawIdentity(
                        fields.get("name", in::text, ""),
                        fields.find("source_id", in::text).orElse(null),
                        fields.get("geometry", in::text, ""),
                        fields.get("placement", in::text, ""),
                        new DrawIdentity.Traits(
                                fields.get("node", in::text, ""),
                                fields.get("bounds", each -> bounds(in.numbers(each, 6, 6)), Aabb.EMPTY),
                                new Sketch(fields.get("corners", in::text, "")),
                                new Sketch(fields.get("uvs", in::text, "")))));
    }

    private static Aabb bounds(double[] numbers) {
        return new Aabb(new Vec3(numbers[0], numbers[1], numbers[2]), new Vec3(numbers[3], numbers[4], numbers[5]));
    }

    private static RetiredSlot retired(Reading in, RonValue value) throws FindingException {
        Fields fields = slotFields(in, value, "last_seen_in", "suggestion");
        return new RetiredSlot(
                slot(in, fields),
                fields.get("last_seen_in", in::text, ""),
                fields.find("suggestion", in::text).orElse(null));
    }

    private static TextureRecord texture(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "id", "name", "bytes", "uses");
        return new TextureRecord(
                fields.require("id", in::text),
                new TextureRecord.Identity(
                        fields.get("name", in::text, ""),
                        fields.get("bytes", in::text, ""),
                        fields.get("uses", in.listOf(in::text), List.of())));
    }

    public RonValue.Struct encode() {
        return Ron.struct(ROOT)
                .optional(
                        "slots",
                        encodeAll(
                                ids.slots().present(), slot -> encodeSlot(slot).build()))
                .optional("retired", encodeAll(ids.slots().retired(), ModelMeta::encodeRetired))
                .optional("textures", encodeAll(ids.textures(), ModelMeta::encodeTexture))
                .build();
    }

    private static <T> @Nullable RonValue encodeAll(List<T> items, Function<T, RonValue> encoder) {
        return items.isEmpty() ? null : Ron.list(items.stream().map(encoder).toList());
    }

    private static Ron.StructBuilder encodeSlot(SlotRecord slot) {
        DrawIdentity draw = slot.identity();
        Vec3 min = draw.traits().bounds().min();
        Vec3 max = draw.traits().bounds().max();
        return Ron.struct("")
                .field("id", Ron.string(slot.id()))
                .field("name", Ron.string(draw.name()))
                .optional("source_id", textIfAny(draw.sourceId()))
                .field("geometry", Ron.string(draw.geometry()))
                .field("placement", Ron.string(draw.placement()))
                .optional("node", textIfAny(draw.traits().node()))
                .optional(
                        "bounds",
                        draw.traits().bounds().isEmpty()
                                ? null
                                : Ron.numbers(min.x(), min.y(), min.z(), max.x(), max.y(), max.z()))
                .optional("corners", textIfAny(draw.traits().corners().text()))
                .optional("uvs", textIfAny(draw.traits().uvs().text()));
    }

    private static RonValue encodeRetired(RetiredSlot retired) {
        return encodeSlot(retired.slot())
                .field("last_seen_in", Ron.string(retired.lastSeenIn()))
                .optional("suggestion", textIfAny(retired.suggestion()))
                .build();
    }

    private static RonValue encodeTexture(TextureRecord texture) {
        return Ron.struct("")
                .field("id", Ron.string(texture.id()))
                .optional("name", textIfAny(texture.identity().name()))
                .field("bytes", Ron.string(texture.identity().bytes()))
                .optional("uses", encodeAll(texture.identity().uses(), Ron::string))
                .build();
    }

    private static @Nullable RonValue textIfAny(@Nullable String text) {
        return text == null || text.isEmpty() ? null : Ron.string(text);
    }
}
