package patina.project.upgrade;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.asset.AssetId;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.TextEdit;

/** Looks into the text of a typed file, and gives it the head of version 1. */
final class TypedText {
    private static final int VERSION = 1;

    private TypedText() {}

    static SourceText edited(SourceText source, List<TextEdit> edits) {
        return edits.isEmpty() ? source : source.withText(TextEdit.apply(source.text(), edits));
    }

    /** With the version, and with that id unless it has one. */
    static SourceText identified(SourceText source, AssetId id) throws FindingException {
        return identified(source, id, Map.of());
    }

    /** The same, with further entries in a level's table of materials. */
    static SourceText identified(SourceText source, AssetId id, Map<String, AssetRef> table) throws FindingException {
        AssetFile file = AssetFile.of(source, Ron.parseStreaming(source, "actors", actor -> {}));
        RonValue root = file.root();
        RonValue environment = field(root, "environment");
        Map<String, RonValue> listed = new TreeMap<>();
        for (RonValue.Entry entry : entries(field(root, "materials"))) {
            if (entry.key() instanceof RonValue.Str key) {
                listed.put(key.value(), entry.value());
            }
        }
        Map<String, RonValue> extended = new TreeMap<>(listed);
        table.forEach((key, ref) -> extended.put(key, Encode.reference(ref)));
        // What is the same on both sides only tells the patch where the new fields go.
        RonValue stored = file.storedId() == null ? null : field(root, "id");
        RonValue before = Ron.struct(Reading.nameOf(root))
                .optional("id", stored)
                .optional("environment", environment)
                .optional("materials", listed.isEmpty() ? null : Ron.dict(listed))
                .build();
        RonValue after = Ron.struct(Reading.nameOf(root))
                .field("version", Ron.integer(VERSION))
                .field("id", stored != null ? stored : Ron.string(id.toString()))
                .optional("environment", environment)
                .optional("materials", extended.isEmpty() ? null : Ron.dict(extended))
                .build();
        return edited(source, RonPatch.edits(source, root, before, after));
    }

    /** As a reader sees it: {@code Some(x)} is x, and {@code None} is left out. */
    static @Nullable RonValue field(@Nullable RonValue struct, String name) {
        return struct instanceof RonValue.Struct fields ? Ron.given(fields.get(name)) : null;
    }

    static List<RonValue.Entry> entries(@Nullable RonValue map) {
        return map instanceof RonValue.Dict dict ? dict.entries() : List.of();
    }

    static List<RonValue> items(@Nullable RonValue list) {
        return list instanceof RonValue.Seq seq ? seq.items() : List.of();
    }
}
