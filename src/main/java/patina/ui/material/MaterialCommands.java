package patina.ui.material;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.asset.AssetRegistry;
import patina.asset.Encode;
import patina.edit.LevelDocument;
import patina.edit.MaterialDraft;
import patina.finding.Finding;
import patina.material.Material;
import patina.material.RenderState;
import patina.material.Sampling;
import patina.project.MaterialChange;
import patina.project.MaterialStore;
import patina.project.SourceMaterial;
import patina.project.TextureMeta;
import patina.ui.session.Background;
import patina.ui.session.Session;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The commands that make material files, or write the settings of a texture. */
public record MaterialCommands(MaterialDesk desk, Sheets sheets) {
    private Session session() {
        return desk.session();
    }

    private MaterialStore store() {
        return new MaterialStore(session().project());
    }

    /** In the folder of the selected material, if there is one. */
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

    /** The settings belong to the image and so reach every material that uses it; they are saved at once. */
    public void editSettings(AssetEntry texture) {
        TextureMeta old = session().catalog().settingsOf(texture);
        ChoiceBox<TextureMeta.ColorSpace> space = Controls.choice(
                "texture-color-space",
                "How the texels are decoded",
                List.of(TextureMeta.ColorSpace.values()),
                each -> switch (each) {
                    case AUTO -> "By the slot's role";
                    case SRGB -> "sRGB";
                    case LINEAR -> "Linear";
                });
        ChoiceBox<Sampling.Wrap> wrap = Controls.choice(
                "texture-wrap", "What lies outside the image", List.of(Sampling.Wrap.values()), Encode::word);
        ChoiceBox<TextureMeta.Filter> filter = Controls.choice(
                "texture-filter",
                "Nearest keeps texels sharp up close",
                List.of(TextureMeta.Filter.values()),
                Encode::word);
        CheckBox flip = Controls.describe(
                new CheckBox("Flip green (a DirectX normal map)"),
                "texture-flip-green",
                "For normal maps whose green points down");
        space.setValue(old.colorSpace());
        wrap.setValue(old.wrap());
        filter.setValue(old.filter());
        flip.setSelected(old.flipGreen());
        GridPane rows = new GridPane(10, 8);
        rows.addRow(0, Controls.label("Colour space"), space);
        rows.addRow(1, Controls.label("Wrap"), wrap);
        rows.addRow(2, Controls.label("Filter"), filter);
        rows.add(flip, 1, 3);
        Label note = Controls.paragraph(
                "These belong to the image, so they reach everything that uses it. By role, colour slots read sRGB,"
                        + " and normal and data slots read linear.",
                "hint");
        sheets.show(
                        "Settings of " + texture.name(),
                        new VBox(12, rows, note),
                        "Cancel",
                        new Sheets.Choice("sheet-accept", "Save", () -> {
                            TextureMeta chosen = new TextureMeta(
                                    space.getValue(), wrap.getValue(), filter.getValue(), flip.isSelected());
                            session()
                                    .background()
                                    .run(
                                            "Saving " + texture.name(),
                                            () -> {
                                                store().saveSettings(texture, chosen);
                                                return texture;
                                            },
                                            saved -> session().syncCatalog(),
                                            failure -> sheets.tell(
                                                    "The settings were not saved", Sheets.describe(failure)));
                        }))
                .get(0)
                .requestFocus();
    }
}
