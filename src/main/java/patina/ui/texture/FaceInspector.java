package patina.ui.texture;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.edit.texture.Alignment;
import patina.edit.texture.FaceSummary;
import patina.edit.texture.UvEdits;
import patina.edit.tool.Key;
import patina.edit.tool.Modifiers;
import patina.edit.tool.ToolKey;
import patina.project.Catalog;
import patina.scene.Scene;
import patina.scene.SurfaceId;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.NumberField;
import patina.ui.widget.Thumbnail;
import patina.ui.widget.Thumbnails;

/** Shows the selected faces in the inspector's place. */
public final class FaceInspector extends ScrollPane {
    /** With more faces than this, the fields wait for the end of a drag, and only the UV view follows it. */
    private static final int MOST_LIVE_FACES = 500;

    private final Session session;
    private final Label title = Controls.label("", "form-title");
    private final Thumbnail thumbnail;
    private final Label materialName = Controls.label("", "surface-material");
    private final UvView uvView;
    private final Map<Alignment, NumberField> fields = new EnumMap<>(Alignment.class);
    private final Label mirrored = Controls.label("", "hint");
    private final Label note = Controls.paragraph("", "hint");
    private final VBox alignment = Controls.styled(new VBox(), "form");

    /** The scene, the faces and the catalog that are on show. */
    private List<Object> shownFor = List.of();

    public FaceInspector(
            Session session,
            Thumbnails thumbnails,
            CurrentMaterial current,
            ActionTable actions,
            BooleanProperty asOne) {
        this.session = session;
        thumbnail = new Thumbnail(thumbnails, 34);
        uvView = new UvView(session, thumbnails);
        setId("face-inspector");
        getStyleClass().add("panel");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        title.setId("face-title");
        materialName.setId("face-material");
        mirrored.setId("face-mirrored");
        note.setId("face-note");
        fillAlignment(actions, asOne);
        setContent(Controls.styled(new VBox(title, materialRow(current), alignment, note), "inspector-content"));
        addEventFilter(KeyEvent.KEY_PRESSED, this::nudge);
        session.state().subscribe(state -> refresh());
        session.shown().subscribe((before, after) -> refresh());
    }

    private Node materialRow(CurrentMaterial current) {
        Button choose = Controls.button(
                "face-choose",
                "Choose…",
                MaterialDesignP.PALETTE_OUTLINE,
                "Choose a material for the selected faces",
                () -> current.choose("Choose a material for the selected faces", "Apply", current::apply));
        Button edit = Controls.button(
                "face-edit-material",
                "",
                MaterialDesignP.PENCIL_OUTLINE,
                "Edit the material of the newest face",
                () -> session.document().selection().leadFace().ifPresent(session.editRequests()::send));
        return Controls.styled(
                new VBox(Controls.styled(new HBox(thumbnail, materialName, Controls.spacer(), choose, edit), "row")),
                "surface");
    }

    private void fillAlignment(ActionTable actions, BooleanProperty asOne) {
        CheckBox together = Controls.describe(
                new CheckBox("Treat coplanar faces as one"),
                "face-as-one",
                "Fit and justify the selected faces of each plane as one outline");
        together.selectedProperty().bindBidirectional(asOne);
        BiFunction<String, String, Node> button = (id, text) -> actions.get(id).button(text);
        alignment
                .getChildren()
                .addAll(
                        uvView,
                        Controls.formRow(
                                "Offset",
                                field(Alignment.OFFSET_U, "Offset along U, in tiles", "axis-x"),
                                field(Alignment.OFFSET_V, "Offset along V, in tiles", "axis-y")),
                        Controls.formRow(
                                "Scale",
                                field(
                                        Alignment.SCALE_U,
                                        "Metres per tile along U, other than 0. A minus sign flips.",
                                        "axis-x"),
                                field(
                                        Alignment.SCALE_V,
                                        "Metres per tile along V, other than 0. A minus sign flips.",
                                        "axis-y")),
                        Controls.formRow(
                                "Angle",
                                field(Alignment.ANGLE, "Degrees counter-clockwise", "axis-z"),
                                button.apply("texture-turn-left", ""),
                                button.apply("texture-turn-right", "")),
                        Controls.formRow(
                                "Flip",
                                button.apply("texture-flip-u", "U"),
                                button.apply("texture-flip-v", "V"),
                                mirrored),
                        Controls.formRow(
                                "Fit",
                                button.apply("texture-fit", "Both"),
                                button.apply("texture-fit-width", "Width"),
                                button.apply("texture-fit-height", "Height")),
                        Controls.formRow(
                                "Justify",
                                Stream.of("left", "right", "top", "bottom", "centre")
                                        .map(side -> button.apply("texture-" + side, ""))
                                        .toArray(Node[]::new)),
                        Controls.formRow("", together),
                        Controls.formRow(
                                "Align",
                                button.apply("texture-reset", "Reset"),
                                button.apply("texture-square", "Onto Face")));
    }

    private Node field(Alignment value, String help, String style) {
        NumberField field = new NumberField(
                "face-" + value.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                help,
                value::allows,
                typed -> session.apply(new UvEdits(
                                session.document().scene(),
                                session.document().selection().faces())
                        .set(value, typed)));
        fields.put(value, field);
        return Controls.styled(field, style);
    }

    /** The viewport's keys work here too, with left and up as the UV view has them. */
    private void nudge(KeyEvent key) {
        Modifiers held = new Modifiers(key.isShiftDown(), key.isShortcutDown(), key.isAltDown());
        if (!(key.getTarget() instanceof TextInputControl)
                && session.keys()
                        .toolKeyOf(key.getCode())
                        .filter(ToolKey::nudges)
                        .flatMap(meaning -> uvView.handles()
                                .filter(view -> session.tools().key(new Key(meaning, held, view.lens()))))
                        .isPresent()) {
            key.consume();
        }
    }

    private void refresh() {
        List<SurfaceId> selected = session.document().selection().faces();
        Scene scene = session.document().shown();
        Catalog catalog = session.catalog();
        setVisible(!selected.isEmpty());
        List<Object> subject = selected.isEmpty() ? List.of() : List.of(scene, selected, catalog);
        if (subject.equals(shownFor)) {
            return;
        }
        shownFor = subject;
        if (selected.size() > MOST_LIVE_FACES && session.tools().isDragging()) {
            uvView.follow(scene);
            shownFor = List.of(selected);
            return;
        }
        FaceSummary summary = FaceSummary.of(scene, selected, catalog);
        title.setText(summary.title());
        materialName.setText(summary.materialName());
        Controls.setShown(alignment, summary.lead() != null);
        note.setText(summary.note());
        thumbnail.show(summary.material());
        uvView.show(summary.lead(), summary.material());
        mirrored.setText(summary.mirroring());
        fields.forEach((value, field) -> field.show(summary.valuesOf(value)));
    }
}
