package patina.edit.recovery;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import patina.asset.AssetRef;
import patina.asset.Encode;
import patina.asset.Fields;
import patina.asset.Reading;
import patina.edit.MaterialDraft;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.SourceText;
import patina.material.MaterialCodec;
import patina.material.MaterialDefinition;
import patina.project.Catalog;
import patina.project.MaterialChange;
import patina.project.MaterialStore;
import patina.project.Project;
import patina.ron.Ron;
import patina.ron.RonValue;
import patina.ron.RonWriter;

/** A material draft, as what differs from the files. A save patches those files, which keeps their comments. */
public record UnsavedMaterials(List<MaterialChange> changes) implements Unsaved {
    @Override
    public Snapshot snapshot(Catalog catalog, Instant now) {
        RonValue body = Ron.list(changes.stream()
                .map(change -> Ron.struct("")
                        .field("material", Encode.reference(change.material()))
                        .field("before", MaterialCodec.encode(change.before()))
                        .field("after", MaterialCodec.encode(change.after()))
                        .build())
                .toList());
        return new Snapshot(Snapshot.Kind.MATERIAL, changes.get(0).material(), "", now, RonWriter.write(body));
    }

    @Override
    public List<SourceText> texts(Project project) {
        return changes.stream().map(new MaterialStore(project)::textOf).toList();
    }

    public static UnsavedMaterials in(Snapshot snapshot) throws FindingException {
        Reading in = new Reading(SourceText.of(snapshot.subject().path(), snapshot.body()));
        List<MaterialChange> changes = new ArrayList<>();
        for (RonValue item : in.items(Ron.parse(in.source()))) {
            Fields fields = in.fields(item, "material", "before", "after");
            AssetRef material = fields.require("material", in::reference);
            Snapshot.inAssets(material.path());
            changes.add(new MaterialChange(
                    material,
                    fields.require("before", value -> MaterialCodec.decode(in, value)),
                    fields.require("after", value -> MaterialCodec.decode(in, value))));
        }
        if (changes.isEmpty()) {
            throw new FindingException(Code.INVALID_VALUE, Place.NOWHERE, "It holds no material.");
        }
        return new UnsavedMaterials(changes);
    }

    /** The draft, one undo step away from its files. Where a file has changed since, the draft has a conflict. */
    public MaterialDraft draft(Catalog disk) {
        Map<AssetRef, MaterialDefinition> before = new LinkedHashMap<>();
        Map<AssetRef, MaterialDefinition> after = new LinkedHashMap<>();
        for (MaterialChange change : changes) {
            AssetRef now = disk.registry().canonical(change.material());
            before.put(now, change.before());
            after.put(now, change.after());
        }
        MaterialDraft draft = new MaterialDraft(before);
        draft.apply("Restore unsaved work", after);
        draft.follow(disk);
        return draft;
    }

    Leftover.FileState stateIn(Catalog disk) {
        return changes.stream()
                .map(change -> disk.material(change.material())
                        .map(theirs -> Leftover.FileState.of(theirs.equals(disk.withPresentNames(change.before()))))
                        .orElse(Leftover.FileState.GONE))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }
}
