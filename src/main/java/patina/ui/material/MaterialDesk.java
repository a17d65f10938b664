package patina.ui.material;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.SimpleLongProperty;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetEntry;
import patina.asset.AssetRef;
import patina.edit.LevelDocument;
import patina.edit.MaterialDraft;
import patina.edit.MaterialEdits;
import patina.edit.Surfaces;
import patina.edit.recovery.UnsavedMaterials;
import patina.material.MaterialDefinition;
import patina.material.MaterialRef;
import patina.material.MaterialSource;
import patina.material.ResolvedMaterial;
import patina.model.Draw;
import patina.project.Catalog;
import patina.project.MaterialChange;
import patina.project.MaterialStore;
import patina.project.SourceMaterial;
import patina.scene.Look;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.session.Signal;
import patina.ui.session.Touched;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** Holds what the material editor has open, and everything that changes it. Views observe {@link #changes}. */
public final class MaterialDesk {
    private static final AssetRef SOURCE = AssetRef.typed("");

    private final Session session;
    private final Sheets sheets;
    private final SaveRefusals refusals;
    private final LongProperty changes = new SimpleLongProperty();

    private final Signal<MaterialDraft> openings = new Signal<>();
    private @Nullable MaterialDraft draft;
    private @Nullable Source source;
    private boolean saving;

    /** A model's own material, and the slot from which it was opened. */
    record Source(SourceMaterial material, LevelDocument level, SurfaceId slot) {}

    public MaterialDesk(Session session, Sheets sheets, SaveRefusals refusals) {
        this.refusals = refusals;
        this.session = session;
        this.sheets = sheets;
        session.state().map(state -> state.catalog().onDisk()).subscribe(disk -> {
            // Later, because this runs while the state that it would change is being announced.
            Platform.runLater(this::followDisk);
        });
        session.state().map(LevelState::history).subscribe((before, after) -> {
            if (source != null
                    && (!source.level().equals(session.document())
                            || after.current().owner(source.slot()).isEmpty())) {
                Platform.runLater(this::close);
            }
        });
        session.editRequests().listen(this::openSurface);
        session.relocations().listen(relocation -> relink(relocation::follow));
    }

    /** Lets the draft follow a rewrite of the references in the project's files. */
    public void relink(UnaryOperator<AssetRef> change) {
        draft().ifPresent(open -> open.relink(change));
        followDisk();
    }

    Session session() {
        return session;
    }

    /** Counts up with every change of the draft, of its scrub or of the assets under it. */
    public ReadOnlyLongProperty changes() {
        return changes;
    }

    /** Makes undo, redo and save mean the draft, if one is open. */
    public void touch() {
        session.touched().setInFront(Touched.Kind.MATERIAL, draft != null);
    }

    /** Sent when something has been opened and should come to the front. */
    public Signal<MaterialDraft> openings() {
        return openings;
    }

    public Optional<MaterialDraft> draft() {
        return Optional.ofNullable(draft);
    }

    Optional<Source> source() {
        return Optional.ofNullable(source);
    }

    Optional<MaterialEdits> edits() {
        return draft().map(open -> new MaterialEdits(open, session.catalog()));
    }

    /** The first of what is open, as it is drawn. */
    public Optional<ResolvedMaterial> resolved(Catalog catalog) {
        return source().map(own -> own.material().draw().source())
                .or(() -> draft().map(open ->
                        catalog.resolve(Look.of(new MaterialRef(open.subjects().get(0))))));
    }

    /** Whether something is open that is not a model's read-only material. */
    public boolean isEditable() {
        return draft != null && source == null;
    }

    public boolean holdsOnlyInstances() {
        return edits().filter(MaterialEdits::allInstances).isPresent();
    }

    public boolean isDirty() {
        return draft != null && draft.isDirty();
    }

    /** Such as "rust" or "3 materials". */
    public String title() {
        List<AssetRef> subjects = draft().map(MaterialDraft::subjects).orElse(List.of());
        if (source != null) {
            return source.material().draw().sourceName();
        }
        return subjects.size() == 1 ? session.catalog().nameOf(subjects.get(0)) : subjects.size() + " materials";
    }

    /** Opens the materials and instances among the assets, to be edited together. */
    public void open(List<AssetEntry> assets) {
        List<AssetEntry> wanted = assets.stream()
                .filter(asset -> session.catalog().material(asset.ref()).isPresent())
                .toList();
        if (wanted.isEmpty()) {
            session.message()
                    .set("Select a material or an instance that can be read. Problems says what is wrong with a"
                            + " broken one.");
        } else if (draft != null
                && draft.subjects().stream()
                        .flatMap(ref -> session.catalog().registry().find(ref).stream())
                        .toList()
                        .equals(wanted)) {
            show(draft, null);
        } else {
            unlessDraftIsLost(() -> {
                Map<AssetRef, MaterialDefinition> materials = new LinkedHashMap<>();
                wanted.forEach(asset -> session.catalog()
                        .onDisk()
                        .material(asset.ref())
                        .ifPresent(value -> materials.put(asset.ref(), value)));
                show(materials.isEmpty() ? null : new MaterialDraft(materials), null);
            });
        }
    }

    private void openSurface(SurfaceId surface) {
        Scene scene = session.document().scene();
        Catalog catalog = session.catalog();
        MaterialSource assigned = scene.look(surface).material();
        Optional<Draw> draw = Surfaces.drawOf(surface, scene, catalog);
        if (assigned instanceof MaterialRef shared) {
            open(catalog.registry().find(shared.asset()).stream().toList());
        } else if (assigned == null && draw.isPresent()) {
            SourceMaterial own = SourceMaterial.of(catalog.entryOf(draw.get()).orElseThrow(), draw.get(), catalog);
            unlessDraftIsLost(() -> show(
                    new MaterialDraft(Map.of(SOURCE, own.material())), new Source(own, session.document(), surface)));
        } else {
            session.message().set("This surface has no material file to edit. Assign a material to it first.");
        }
    }

    /** Opens a recovered draft, with no question. */
    public void restore(UnsavedMaterials materials) {
        show(materials.draft(session.catalog().onDisk()), null);
    }

    public void close() {
        unlessDraftIsLost(() -> show(null, null));
    }

    private void show(@Nullable MaterialDraft opened, @Nullable Source readOnly) {
        draft = opened;
        source = readOnly;
        publish();
        touch();
        draft().ifPresent(openings::send);
    }

    /** Asks before unsaved changes are left behind. */
    public void unlessDraftIsLost(Runnable proceed) {
        if (!isDirty()) {
            proceed.run();
            return;
        }
        sheets.ask(
                "Save changes to " + title() + "?",
                "They show everywhere that it is used, but are only a draft until they are saved.",
                new Choice("sheet-save", "Save", () -> save(proceed)),
                new Choice("sheet-discard", "Don't Save", () -> {
                    discard();
                    proceed.run();
                }));
    }

    /** Unlike Revert, this does not make the draft the target of undo. */
    void discard() {
        draft().ifPresent(MaterialDraft::revert);
        followDisk();
    }

    /** One undo step. */
    void apply(String name, Function<MaterialEdits, Map<AssetRef, MaterialDefinition>> edit) {
        change(open -> open.apply(name + " of " + title(), edit.apply(new MaterialEdits(open, session.catalog()))));
    }

    /** Shows values while a slider is held, and records nothing. */
    void scrub(Function<MaterialEdits, Map<AssetRef, MaterialDefinition>> edit) {
        change(open -> open.scrub(edit.apply(new MaterialEdits(open, session.catalog()))));
    }

    /** Undoes with -1 and redoes with 1. */
    public void step(int direction) {
        change(open -> open.goTo(open.history().done() + direction));
    }

    /** While a slider is held, there is no step to undo yet. */
    public boolean isScrubbing() {
        return draft != null && !draft.scrubbed().isEmpty();
    }

    void resolveConflicts(boolean keepDraft) {
        change(open -> open.resolveConflicts(session.catalog().onDisk(), keepDraft));
    }

    void change(Consumer<MaterialDraft> change) {
        if (draft != null && source == null) {
            change.accept(draft);
            touch();
            // The change may have ended a conflict, by leaving nothing of the draft to keep.
            followDisk();
        }
    }

    /** {@code then} runs only if everything is saved. */
    public void save(Runnable then) {
        session.background()
                .whenIdle(() -> edits().ifPresent(edits -> edits.obstacleToSaving()
                        .ifPresentOrElse(
                                obstacle -> {
                                    openings.send(edits.draft());
                                    sheets.tell(
                                            "The material was not saved",
                                            obstacle + " Resolve this in the material editor, or revert.");
                                },
                                () -> write(edits.draft(), then))));
    }

    private void write(MaterialDraft written, Runnable then) {
        List<MaterialChange> unsaved = written.changes();
        String name = title();
        saving = true;
        session.background()
                .run(
                        "Saving " + name,
                        () -> {
                            new MaterialStore(session.project()).save(unsaved);
                            return unsaved;
                        },
                        done -> {
                            written.markSaved(done);
                            afterSave();
                            session.message().set("Saved " + name);
                            then.run();
                        },
                        failure -> {
                            afterSave();
                            refusals.tell(
                                    "material",
                                    Sheets.describe(failure),
                                    new UnsavedMaterials(unsaved),
                                    new Choice(
                                            "sheet-save-as",
                                            "Save a Copy",
                                            () -> new MaterialCommands(this, sheets).saveCopies(written)));
                        });
    }

    private void afterSave() {
        saving = false;
        session.syncCatalog();
        followDisk();
    }

    private void followDisk() {
        // While a save runs, the files are ahead of what the draft knows to be saved.
        if (draft != null) {
            Catalog disk = session.catalog().onDisk();
            if (!saving) {
                draft.follow(disk);
            }
            boolean gone = source == null
                    && !draft.isDirty()
                    && draft.subjects().stream()
                            .anyMatch(ref -> disk.registry().find(ref).isEmpty());
            if (gone) {
                show(null, null);
            } else {
                publish();
            }
        }
    }

    private void publish() {
        Map<AssetRef, MaterialDefinition> unsaved = draft().stream()
                .flatMap(open -> open.changes().stream())
                .collect(Collectors.toMap(MaterialChange::material, MaterialChange::after));
        session.showDrafts(unsaved, draft().map(MaterialDraft::scrubbed).orElse(Map.of()));
        changes.set(changes.get() + 1);
    }
}
