package patina.project.upgrade;

import static patina.project.upgrade.TypedText.entries;
import static patina.project.upgrade.TypedText.field;
import static patina.project.upgrade.TypedText.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetId;
import patina.asset.AssetKind;
import patina.asset.AssetRef;
import patina.asset.Reading;
import patina.finding.FindingException;
import patina.finding.SourceText;
import patina.finding.Span;
import patina.material.MaterialCodec;
import patina.ron.Ron;
import patina.ron.RonPatch;
import patina.ron.RonValue;
import patina.ron.RonWriter;
import patina.ron.TextEdit;
import patina.scene.Actor;
import patina.scene.Brush;
import patina.scene.Component;
import patina.scene.ModelRenderer;
import patina.scene.PlacedPrefab;
import patina.scene.Primitive;
import patina.scene.Terrain;
import patina.scene.file.LevelFile;
import patina.scene.file.MaterialKeys;

/** Rewrites one level or prefab that was read without an error as version 1. It is walked actor by actor, beside its scene. */
final class TypedLevel {
    private final LevelFile level;
    private final SourceText source;
    private final TypedReferences references;
    private final SharedMaterials materials;
    private final List<TextEdit> edits = new ArrayList<>();

    /** The table's entries, and the other strings that stand for a material and stay, which no new key may shadow. */
    private final Map<String, AssetRef> takenKeys = new HashMap<>();

    private final List<Use> uses = new ArrayList<>();

    /** A material that is to be named by its key. {@code dropsComments} where they have moved into the asset. */
    private record Use(RonValue written, AssetRef asset, boolean dropsComments) {}

    TypedLevel(LevelFile level, TypedReferences references, SharedMaterials materials) {
        this.level = level;
        this.source = level.source();
        this.references = references;
        this.materials = materials;
    }

    SourceText upgraded(AssetId id) throws FindingException {
        List<Span> actors = new ArrayList<>();
        RonValue root = Ron.parseStreaming(source, "actors", actor -> actors.add(actor.span()));
        for (RonValue.Entry entry : entries(field(root, "materials"))) {
            edits.addAll(references.at(source, entry.value(), AssetKind.MATERIAL));
            takenKeys.put(
                    new Reading(source).text(entry.key()),
                    references.stored(source, entry.value(), AssetKind.MATERIAL));
        }
        RonValue environment = field(root, "environment");
        RonValue image = environment == null ? null : field(environment, "image");
        edits.addAll(references.at(source, image == null ? null : field(image, "texture"), AssetKind.TEXTURE));
        Iterator<Span> written = actors.iterator();
        for (Actor actor : level.scene().actors()) {
            actor(Ron.parse(source, written.next()), actor);
        }
        Map<String, AssetRef> added = keyUses();
        return TypedText.identified(TypedText.edited(source, edits), id, added);
    }

    private void actor(RonValue written, Actor actor) throws FindingException {
        storeId(written, Ron.string(actor.id().toString()));
        List<RonValue> components = items(field(written, "components"));
        for (int i = 0; i < actor.components().size(); i++) {
            component(components.get(i), actor.components().get(i), actor.name());
        }
    }

    private void storeId(RonValue written, RonValue id) {
        if (field(written, "id") == null) {
            edits.addAll(RonPatch.edits(
                    source,
                    written,
                    Ron.struct("").build(),
                    Ron.struct("").field("id", id).build()));
        }
    }

    private void component(RonValue written, Component component, String actor) throws FindingException {
        if (component instanceof Brush brush) {
            List<RonValue> faces = items(field(written, "faces"));
            for (int i = 0; i < faces.size(); i++) {
                storeId(faces.get(i), Ron.integer(brush.faces().get(i).id()));
                look(faces.get(i), actor);
            }
        } else if (component instanceof ModelRenderer) {
            edits.addAll(references.at(source, field(written, "model"), AssetKind.MODEL));
            for (RonValue.Entry slot : entries(field(written, "slots"))) {
                material(slot.value(), actor);
            }
        } else if (component instanceof PlacedPrefab) {
            edits.addAll(references.at(source, field(written, "prefab"), AssetKind.PREFAB));
            for (RonValue.Entry override : entries(field(written, "overrides"))) {
                look(override.value(), actor);
            }
        } else if (component instanceof Terrain) {
            edits.addAll(references.at(source, field(written, "heightmap"), AssetKind.TEXTURE));
            look(written, actor);
        } else if (component instanceof Primitive) {
            look(written, actor);
        }
    }

    private void look(RonValue surface, String actor) throws FindingException {
        material(field(surface, "material"), actor);
        edits.addAll(references.at(source, field(surface, "texture"), AssetKind.TEXTURE));
    }

    private void material(@Nullable RonValue written, String actor) throws FindingException {
        if (written == null) {
            return;
        }
        if (MaterialCodec.holdsMaterial(written)) {
            SharedMaterials.Shared shared = materials.share(source, written, actor);
            uses.add(new Use(written, shared.asset(), shared.moved()));
        } else if (!(written instanceof RonValue.Str text)) {
            edits.addAll(references.at(source, written, AssetKind.MATERIAL));
        } else if (!takenKeys.containsKey(text.value())) {
            AssetRef stored = references.stored(source, written, AssetKind.MATERIAL);
            if (stored.id() == null) {
                takenKeys.put(text.value(), stored);
            } else {
                uses.add(new Use(written, stored, true));
            }
        }
    }

    /** Gives the entries that the table gains. */
    private Map<String, AssetRef> keyUses() {
        MaterialKeys keys = new MaterialKeys(new TreeMap<>(takenKeys), references::canonical);
        Map<String, AssetRef> added = new HashMap<>();
        for (Use use : uses) {
            RonValue.Str key = Ron.string(keys.keyOf(use.asset()));
            if (!takenKeys.containsKey(key.value())) {
                added.put(key.value(), use.asset());
            }
            if (use.dropsComments()) {
                edits.add(new TextEdit(use.written().span(), RonWriter.write(key, "", source.newline())));
            } else {
                edits.addAll(RonPatch.edits(source, use.written(), use.written(), key));
            }
        }
        return added;
    }
}
