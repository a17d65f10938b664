package patina.ui.inspector;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import patina.edit.Edit;
import patina.material.LinearColor;
import patina.ui.session.Session;
import patina.ui.widget.ColorControls;
import patina.ui.widget.Controls;

/** A colour of the level. The drag of a slider is previewed, and then recorded as one step. */
final class ColorRow extends VBox {
    private final Session session;
    private final ColorControls controls;
    private LinearColor shown = LinearColor.WHITE;
    private LinearColor beforeDrag = shown;
    private boolean dragging;

    /** {@code name} is for tooltips, and {@code edit} gives the step that changes the colour in some way. */
    ColorRow(Session session, String id, String label, String name, Function<UnaryOperator<LinearColor>, Edit> edit) {
        this.session = session;
        setId(id);
        controls = new ColorControls(
                id,
                name,
                new ColorControls.Edits(
                        change -> {
                            beforeDrag = dragging ? beforeDrag : shown;
                            dragging = true;
                            session.document().preview(edit.apply(change).result());
                            show(change.apply(beforeDrag));
                        },
                        change -> {
                            Edit step = edit.apply(change);
                            // A refused step announces nothing, and the controls must not stay where they were left.
                            takeBack();
                            session.apply(step);
                        },
                        this::takeBack));
        getChildren().addAll(Controls.formRow(label, controls.line().toArray(Node[]::new)), controls.details());
    }

    private void takeBack() {
        session.document().preview(null);
        show(dragging ? beforeDrag : shown);
        dragging = false;
    }

    void show(LinearColor color) {
        shown = color;
        controls.show(List.of(color));
    }
}
