package patina.ui.shader;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.asset.AssetPaths;
import patina.edit.TextDraft;
import patina.finding.Finding;
import patina.material.Material;
import patina.material.RenderState;
import patina.material.ResolvedMaterial;
import patina.material.ShaderSchema;
import patina.project.Catalog;
import patina.render.RenderService;
import patina.scene.Look;
import patina.ui.material.MaterialCommands;
import patina.ui.material.MaterialDesk;
import patina.ui.material.PreviewPane;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.session.ShaderTroubles;
import patina.ui.shader.ShaderDesk.Part;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.ShaderBadge;

/** The open shader: a preview and its names above, then its text and what is wrong with that. */
public final class ShaderEditor extends VBox {
    private final ShaderDesk desk;
    private final MaterialDesk materials;
    private final CodePane code;
    private final PreviewPane preview;
    private final NamesList names;
    private final FindingsList findings;
    private final ShaderBadge badge;
    private final Map<Part, ToggleButton> parts = new EnumMap<>(Part.class);
    private final Label hint = Controls.label("", "hint");
    private final Node conflict;
    private final Button save;
    private final Button revert;

    public ShaderEditor(ShaderDesk desk, MaterialCommands commands, RenderService renderer, AssetPicker picker) {
        this.desk = desk;
        this.materials = commands.desk();
        setId("shader-editor");
        Session session = desk.session();
        code = new CodePane(desk);
        preview = new PreviewPane("shader-preview-", session, renderer, picker, this::previewed);
        preview.setId("shader-preview");
        names = new NamesList(text -> {
            desk.bringToFront(Part.EVALUATOR);
            code.replaceSelection(text);
            code.requestFocus();
        });
        findings = new FindingsList(this::reveal);
        badge = new ShaderBadge("shader-badge", session);
        save = Controls.button(
                "shader-save",
                "Save",
                MaterialDesignC.CONTENT_SAVE_OUTLINE,
                "Write the evaluator and the schema to their files",
                () -> desk.save(() -> {}));
        revert = Controls.button(
                "shader-revert",
                "Revert",
                MaterialDesignR.RESTORE,
                "Go back to what this file holds",
                () -> desk.change(TextDraft::revert));
        conflict = conflictNotice(desk);
        HBox header = Controls.styled(
                new HBox(
                        part(Part.EVALUATOR, "shader-show-evaluator", "The evaluator, in WGSL"),
                        part(Part.SCHEMA, "shader-show-schema", "The schema: parameters and textures"),
                        Controls.spacer(),
                        Controls.button(
                                "shader-new-material",
                                "Material",
                                MaterialDesignP.PLUS,
                                "Make a Material with this shader",
                                () -> desk.schema().ifPresent(commands::newMaterialOf)),
                        Controls.button("shader-close", "", MaterialDesignC.CLOSE, "Close the shader", desk::close)),
                "bar");
        VirtualizedScrollPane<CodePane> scroll = new VirtualizedScrollPane<>(code);
        StackPane text = new StackPane(scroll, badge);
        StackPane.setAlignment(badge, Pos.BOTTOM_RIGHT);
        HBox.setHgrow(names, Priority.ALWAYS);
        setVgrow(text, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.styled(new HBox(preview, names), "shader-top"),
                        header,
                        conflict,
                        text,
                        findings,
                        Controls.styled(new HBox(hint, Controls.spacer(), revert, save), "bar", "draft-footer"));
        // A button that has done its work may vanish, and the next keys would be the level's shortcuts.
        Stream.of(save, revert, conflict)
                .forEach(node -> node.addEventFilter(ActionEvent.ACTION, event -> code.requestFocus()));
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> desk.touch());
        session.shownAssets().subscribe(catalog -> preview.picture().invalidate());
        Stream.of(
                        desk.changes(),
                        session.shaderTroubles().bySchema(),
                        session.state().map(LevelState::catalog))
                .forEach(input -> input.subscribe(value -> refresh()));
        desk.openings().listen(schema -> preview.picture().invalidate());
        desk.jumps().listen(code::jumpTo);
    }

    private static Node conflictNotice(ShaderDesk desk) {
        return Controls.styled(
                new VBox(
                        Controls.paragraph("This file has changed on disk while you typed.", "notice-text"),
                        new HBox(
                                6,
                                Controls.button(
                                        "shader-keep-mine",
                                        "Keep Mine",
                                        MaterialDesignP.PENCIL_OUTLINE,
                                        "The next save replaces the file with your text",
                                        () -> desk.change(TextDraft::keepMine)),
                                Controls.button(
                                        "shader-take-theirs",
                                        "Use the File's",
                                        MaterialDesignR.REFRESH,
                                        "Load the file. Undo brings your text back.",
                                        () -> desk.change(TextDraft::revert)))),
                "notice");
    }

    private ToggleButton part(Part part, String id, String help) {
        ToggleButton button = Controls.describe(new ToggleButton(), id, help);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> {
            desk.bringToFront(part);
            code.requestFocus();
        });
        parts.put(part, button);
        return button;
    }

    public void focusCode() {
        // A tab's content joins the scene with its skin.
        Platform.runLater(code::requestFocus);
    }

    public boolean isSettled() {
        return !desk.isResting()
                && (desk.schema().isEmpty() || preview.picture().isSettled());
    }

    public void close() {
        desk.clear();
        preview.picture().close();
    }

    /** The material that is being edited if it has this shader, or else any that has, or else the schema's defaults. */
    private Optional<ResolvedMaterial> previewed(Catalog catalog) {
        return desk.schema()
                .map(schema -> catalog.resolve(Look.of(Stream.concat(
                                materials.draft().stream().flatMap(draft -> draft.subjects().stream()),
                                catalog.registry().entries().stream()
                                        .filter(entry -> entry.kind() == AssetKind.MATERIAL)
                                        .map(AssetEntry::ref))
                        .flatMap(ref -> catalog.material(ref).stream())
                        .filter(material -> catalog.baseOf(material)
                                .map(Material::shader)
                                .flatMap(catalog.registry()::find)
                                .filter(own -> own.id().equals(schema.id()))
                                .isPresent())
                        .findFirst()
                        .orElseGet(() -> new Material(schema.ref(), RenderState.DEFAULT, Map.of(), Map.of())))));
    }

    private void refresh() {
        code.refresh();
        parts.forEach((part, button) -> {
            button.setSelected(part == desk.frontPart());
            button.setText(desk.draft(part)
                    .map(draft -> AssetPaths.fileName(draft.file()) + (draft.isDirty() ? " ●" : ""))
                    .orElse(""));
            Controls.setShown(button, desk.draft(part).isPresent());
        });
        desk.schema().ifPresent(this::showStatus);
        Controls.setShown(conflict, desk.front().filter(TextDraft::hasConflict).isPresent());
        save.setDisable(!desk.isDirty());
        revert.setDisable(desk.front().filter(TextDraft::isDirty).isEmpty());
        hint.setText(
                desk.front().filter(TextDraft::isGone).isPresent()
                        ? "This file has been deleted. Save writes it again."
                        : desk.frontPart() == Part.SCHEMA
                                ? "The schema takes effect when it is saved."
                                : "Every surface follows as you type.");
    }

    private void showStatus(AssetEntry schema) {
        Session session = desk.session();
        Optional<ShaderTroubles.Trouble> trouble =
                Optional.ofNullable(session.shaderTroubles().bySchema().get().get(schema.path()));
        badge.show(trouble.stream().toList());
        session.catalog().schema(schema.ref()).ifPresent(this::showNames);
        // The cause may lie in the other file, or with the driver.
        desk.findings()
                .ifPresent(own -> findings.show(
                        own.isEmpty()
                                ? trouble.map(ShaderTroubles.Trouble::cause).stream()
                                        .toList()
                                : own,
                        desk.front().map(TextDraft::file).orElse("")));
    }

    private void showNames(ShaderSchema schema) {
        if (desk.draft(Part.EVALUATOR).isPresent()) {
            names.show(schema);
        } else if (schema.evaluator() != null) {
            names.showNone("The evaluator's file is missing. Put it back, or name another in the schema.");
        } else {
            names.showNone(
                    "This shader's code is built in, and its schema sets the ranges and defaults. For code of your"
                            + " own, choose Assets > New Shader.");
        }
    }

    private void reveal(Finding finding) {
        if (desk.findings().filter(own -> own.contains(finding)).isPresent()) {
            code.reveal(finding);
        } else if (desk.findings().isPresent()) {
            desk.schema().ifPresent(schema -> desk.openAt(schema, finding.place()));
        }
    }
}
