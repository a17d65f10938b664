package patina.ui.material;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.edit.MaterialDraft;
import patina.edit.MaterialEdits;
import patina.material.ParamKind;
import patina.material.ShaderSchema;
import patina.render.RenderService;
import patina.ui.session.LevelState;
import patina.ui.session.Touched;
import patina.ui.widget.AssetPicker;
import patina.ui.widget.Controls;
import patina.ui.widget.LivePicture;
import patina.ui.widget.Thumbnails;

/** The one editor for materials and instances. Its rows are made from the shader's schema. */
public final class MaterialEditor extends StackPane {
    private final MaterialCommands commands;
    private final MaterialDesk desk;
    private final Thumbnails thumbnails;
    private final AssetPicker picker;
    private final DraftHeader header;
    private final PreviewPane preview;
    private final RenderStateRows renderState;
    private final VBox fields = Controls.styled(new VBox(), "fields", "material-fields");
    private final ScrollPane scroll = new ScrollPane(fields);
    private final List<FieldRow<?>> rows = new ArrayList<>();
    private final CheckBox overriddenOnly = Controls.describe(
            new CheckBox("Overridden only"), "material-overridden-only", "Hide what follows the base");
    private final Label undoHint = Controls.label("", "hint");
    private final ObservableValue<Node> focusOwner = sceneProperty().flatMap(Scene::focusOwnerProperty);
    private final Button save;
    private final Button revert;
    private final VBox form;
    private final Label placeholder = Controls.paragraph(
            "Double-click a material in the Material Library or the Asset Browser to edit it.\n\n"
                    + "Ctrl+click several, then press Enter, to edit them together.",
            "placeholder");
    private @Nullable ShaderSchema builtFor;

    public MaterialEditor(
            MaterialCommands commands, RenderService renderer, Thumbnails thumbnails, AssetPicker picker) {
        this.commands = commands;
        this.desk = commands.desk();
        this.thumbnails = thumbnails;
        this.picker = picker;
        setId("material-editor");
        header = new DraftHeader(commands, picker);
        preview = new PreviewPane("preview-", desk.session(), renderer, picker, desk::resolved);
        preview.setId("material-preview");
        desk.changes().subscribe(count -> preview.picture().invalidate());
        preview.prefHeightProperty().bind(heightProperty().multiply(0.3));
        preview.setMinHeight(USE_PREF_SIZE);
        renderState = new RenderStateRows(desk);
        scroll.setId("material-scroll");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        undoHint.setId("material-undo-hint");
        save = Controls.button(
                "material-save",
                "Save",
                MaterialDesignC.CONTENT_SAVE_OUTLINE,
                "Write the draft to its file",
                () -> desk.save(() -> {}));
        revert = Controls.button(
                "material-revert",
                "Revert",
                MaterialDesignR.RESTORE,
                "Go back to what is saved",
                () -> desk.change(MaterialDraft::revert));
        form = new VBox(
                header,
                preview,
                scroll,
                Controls.styled(
                        new VBox(
                                undoHint,
                                Controls.styled(
                                        new HBox(overriddenOnly, Controls.spacer(), revert, save), "field-line")),
                        "draft-footer"));
        form.setMinSize(0, 0);
        getChildren().addAll(form, placeholder);

        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> desk.touch());
        // Either is disabled by what it does, which would pass the focus on to some field that keeps the shortcuts.
        Stream.of(save, revert).forEach(button -> button.addEventFilter(ActionEvent.ACTION, event -> requestFocus()));
        // Later, when the field that lost the focus has committed its text.
        focusOwner.subscribe((before, after) -> Platform.runLater(this::enableSave));
        Stream.of(
                        desk.changes(),
                        desk.session().touched().last(),
                        desk.session().keys().byAction(),
                        overriddenOnly.selectedProperty(),
                        desk.session().state().map(LevelState::history))
                .forEach(input -> input.subscribe(value -> refresh()));
    }

    /** For each texture slot of what is open, by its name, the way to ask for its texture. */
    public Map<String, Runnable> texturePickers() {
        Map<String, Runnable> pickers = new LinkedHashMap<>();
        for (FieldRow<?> row : rows) {
            if (row instanceof TextureRow slot) {
                pickers.put(slot.label(), slot::pick);
            }
        }
        return pickers;
    }

    public LivePicture preview() {
        return preview.picture();
    }

    private void refresh() {
        form.setVisible(desk.draft().isPresent());
        placeholder.setVisible(desk.draft().isEmpty());
        desk.edits().ifPresent(this::show);
    }

    private void show(MaterialEdits edits) {
        if (!edits.commonSchema().equals(builtFor)) {
            build(edits.commonSchema());
        }
        boolean filtered = edits.anyInstance() && overriddenOnly.isSelected();
        rows.forEach(row -> row.refresh(edits, filtered));
        if (desk.isScrubbing()) {
            return;
        }
        header.refresh(edits);
        renderState.refresh(edits);
        fields.setDisable(desk.source().isPresent());
        overriddenOnly.setVisible(edits.anyInstance());
        enableSave();
        revert.setDisable(!desk.isDirty());
        String keys = desk.session().keys().labelOf("undo").orElse("Undo");
        undoHint.setText(
                !desk.session().touched().is(Touched.Kind.MATERIAL)
                        ? keys + " acts on the level. Click here to switch."
                        : edits.draft()
                                .history()
                                .undoName()
                                .map(step -> keys + " undoes: " + step)
                                .orElse(keys + " has nothing to undo in this material."));
    }

    /** While a field has the caret, the click on Save may be what commits its text. */
    private void enableSave() {
        boolean typing = fields.isFocusWithin() && focusOwner.getValue() instanceof TextField;
        save.setDisable(!desk.isEditable()
                || !(desk.isDirty() || typing)
                || desk.edits().flatMap(MaterialEdits::obstacleToSaving).isPresent());
    }

    private void build(ShaderSchema schema) {
        builtFor = schema;
        scroll.setVvalue(0);
        rows.clear();
        fields.getChildren().clear();
        Predicate<ShaderSchema.Param> channel = param -> param.kind() == ParamKind.CHANNEL;
        section(
                "Parameters",
                schema.params().stream().filter(channel.negate()).map(param -> new ParamRow(desk, param)));
        section(
                "Textures",
                Stream.concat(
                        schema.textures().stream().map(slot -> new TextureRow(commands, slot, thumbnails, picker)),
                        Stream.concat(
                                        ShaderSchema.UV_PARAMS.stream(),
                                        schema.params().stream().filter(channel))
                                .map(param -> new ParamRow(desk, param))));
        fields.getChildren()
                .addAll(Controls.label("Render state (an instance inherits it)", "form-title"), renderState);
    }

    private void section(String title, Stream<? extends FieldRow<?>> members) {
        fields.getChildren().add(Controls.label(title, "form-title"));
        members.forEach(row -> {
            rows.add(row);
            fields.getChildren().add(row);
        });
    }
}
