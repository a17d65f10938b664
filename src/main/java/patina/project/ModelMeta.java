package patina.project;

import java.util.List;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.model.DrawIdentity;
import patina.model.SlotRecord;
import patina.ron.Ron;
import patina.ron.RonValue;

/** What a model's sidecar stores: the id of each slot, and how to know its draw again. */
public record ModelMeta(List<SlotRecord> slots) {
    static final ModelMeta EMPTY = new ModelMeta(List.of());

    static ModelMeta decode(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "slots", "version", "id");
        return fields.has("slots") ? new ModelMeta(fields.require("slots", in.listOf(each -> slot(in, each)))) : EMPTY;
    }

    private static SlotRecord slot(Reading in, RonValue value) throws FindingException {
        Fields fields = in.fields(value, "id", "name", "source_id", "geometry", "placement");
        return new SlotRecord(
                fields.require("id", in::text),
                new DrawIdentity(
                        fields.get("name", in::text, ""),
                        fields.find("source_id", in::text).orElse(null),
                        fields.get("geometry", in::text, ""),
                        fields.get("placement", in::text, "")));
    }

    public RonValue.Struct encode() {
        return Ron.struct("ModelMeta")
                .optional(
                        "slots",
                        slots.isEmpty()
                                ? null
                                : Ron.list(slots.stream().map(ModelMeta::encode).toList()))
                .build();
    }

    private static RonValue encode(SlotRecord slot) {
        String sourceId = slot.identity().sourceId();
        return Ron.struct("")
                .field("id", Ron.string(slot.id()))
                .field("name", Ron.string(slot.identity().name()))
                .optional("source_id", sourceId == null ? null : Ron.string(sourceId))
                .field("geometry", Ron.string(slot.identity().geometry()))
                .field("placement", Ron.string(slot.identity().placement()))
                .build();
    }
}
