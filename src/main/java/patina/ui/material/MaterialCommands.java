package patina.ui.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.edit.LevelDocument;
import patina.edit.MaterialDraft;
import patina.finding.Finding;
import patina.material.Material;
import patina.material.RenderState;
import patina.project.MaterialChange;
import patina.project.MaterialStore;
import patina.project.SourceMaterial;
import patina.ui.session.Background;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Sheets;

/** The commands that ask a question about a material, and those that make material files. */
public record MaterialCommands(MaterialDesk desk, Sheets sheets) {
    private Session session() {
        return desk.session();
    }

    private MaterialStore store() {
        return new MaterialStore(session().project());
    }

    public void changeBase(AssetPicker picker) {
        desk.edits()
                .ifPresent(now -> picker.pick(
                        "Base of " + desk.title() + " (never an instance)",
                        "Change Base",
                        now.catalog().registry().entries().stream()
                                .filter(now::canBeBase)
                                .toList(),
                        chosen -> desk.apply("Change base", edits -> edits.withBase(chosen))));
    }

    /** In the folder of the selected material, if there is one. */
    public void newMaterial() {
        String folder = session()
                .dockSelection()
                .lead()
                .filter(asset -> asset.kind().isMaterial())
                .map(asset -> AssetPaths.folder(asset.path()))
                .orElse(MaterialStore.FOLDER);
        Material plain = new Material(null, RenderState.DEFAULT, Map.of(), Map.of());
        create(
                "New Material in " + folder,
                folder,
                "material",
                name -> () -> store().create(folder, name, plain),
                made -> {});
    }

    /** One with the defaults of a shader. */
    public void newMaterialOf(AssetEntry schema) {
        Material plain = new Material(schema.ref(), RenderState.DEFAULT, Map.of(), Map.of());
        create(
                "New Material with the shader " + schema.name(),
                MaterialStore.FOLDER,
                schema.name(),
                name -> () -> store().create(MaterialStore.FOLDER, name, plain),
                made -> {});
    }

    /** Of the material that is selected in the dock. */
    public void newInstance() {
        session().dockSelection().lead().ifPresent(this::newInstance);
    }

    void newInstance(AssetEntry of) {
        String title =
                (of.kind() == AssetKind.INSTANCE ? "New sibling of the instance " : "New instance of ") + of.name();
        create(
                title,
                AssetPaths.folder(of.path()),
                of.name() + "_variant",
                name -> () -> store().createInstance(of, name),
                made -> {});
    }

    /** Writes a model's own material as a Material, and puts that in the slot that it was opened from. */
    void extractAndAssign(MaterialDesk.Source source) {
        SourceMaterial own = source.material();
        LevelDocument level = source.level();
        create(
                "Extract to " + MaterialStore.FOLDER,
                MaterialStore.FOLDER,
                AssetPaths.safeName(own.model().name() + "_" + own.draw().sourceName()),
                name -> () -> store().create(MaterialStore.FOLDER, name, own.material()),
                made -> {
                    if (level.equals(session().document())
                            && level.scene().owner(source.slot()).isPresent()) {
                        session().apply(session().state().get().assignments().assign(made, source.slot()));
                    }
                });
    }

    /** Writes each unsaved material as a new one beside it, and leaves the originals as their files have them. */
    void saveCopies(MaterialDraft draft) {
        AssetRegistry registry = session().catalog().registry();
        List<MaterialChange> unsaved = draft.changes();
        session()
                .background()
                .run(
                        "Saving a copy",
                        () -> {
                            List<AssetEntry> copies = new ArrayList<>();
                            for (MaterialChange change : unsaved) {
                                String path = registry.find(change.material())
                                        .map(AssetEntry::path)
                                        .orElse(change.material().path());
                                copies.add(store().create(
                                                AssetPaths.folder(path),
                                                AssetPaths.stem(path) + "_copy",
                                                change.after()));
                            }
                            return copies;
                        },
                        copies -> {
                            if (draft.changes().equals(unsaved) && desk.draft().equals(Optional.of(draft))) {
                                desk.discard();
                            }
                            show(copies, made -> {});
                        },
                        this::refuse);
    }

    private void create(
            String title,
            String folder,
            String suggestion,
            Function<String, Background.Work<AssetEntry>> work,
            Consumer<AssetEntry> use) {
        askName(title, folder, suggestion, name -> desk.unlessDraftIsLost(() -> write(name, work.apply(name), use)));
    }

    private void askName(String title, String folder, String suggestion, Consumer<String> answer) {
        sheets.askText(
                title,
                suggestion,
                "Create",
                name -> AssetPaths.nameProblem(name)
                        .or(() -> session()
                                .catalog()
                                .registry()
                                .atPath(folder + "/" + name + ".ron")
                                .map(taken -> "An asset of this name exists already.")),
                answer);
    }

    private void write(String name, Background.Work<AssetEntry> work, Consumer<AssetEntry> use) {
        session().background().run("Creating " + name, work, made -> show(List.of(made), use), this::refuse);
    }

    private void show(List<AssetEntry> made, Consumer<AssetEntry> use) {
        session().syncCatalog();
        session().message().set("Created " + made.stream().map(AssetEntry::path).collect(Collectors.joining(", ")));
        session().dockSelection().showMade(made);
        made.forEach(use);
        desk.open(made);
    }

    private void refuse(Finding failure) {
        sheets.tell("Nothing was created", Sheets.describe(failure));
    }
}
