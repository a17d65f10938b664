package patina.ui.outliner;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import patina.edit.LevelDocument;
import patina.edit.Outline;
import patina.scene.Actor;
import patina.scene.ActorId;
import patina.scene.Camera;
import patina.scene.Hierarchy;
import patina.scene.Light;
import patina.ui.widget.Controls;
import patina.ui.widget.EditedField;
import patina.ui.widget.Icons;

/** One row of the outliner. It holds no state of its own, since the list hands it from actor to actor. */
final class ActorCell extends ListCell<Outline.Row> {
    private static final PseudoClass UNSEEN = PseudoClass.getPseudoClass("unseen");
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");
    private static final PseudoClass VALID = PseudoClass.getPseudoClass("valid");
    private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("blocked");
    /** Pixels a level. Beyond the deepest, rows go no further right, so that their names stay in sight. */
    private static final int INDENT = 11;

    private static final int DEEPEST_INDENT = 7;

    private final Outliner outliner;
    private final Region indent = new Region();
    private final FontIcon icon = new FontIcon(MaterialDesignC.CIRCLE_SMALL);
    private final Label name = Controls.label("", "actor-name");
    private final Button arrow;
    private final Button lock;
    private final Button eye;
    private final HBox line;

    ActorCell(Outliner outliner) {
        this.outliner = outliner;
        arrow = button(
                "outliner-open",
                "Open or close (Right, Left)",
                actor -> outliner.setOpen(actor.id(), !outliner.isOpen(actor.id())));
        lock = button(
                "outliner-lock",
                "Lock or unlock. A locked actor cannot be edited.",
                actor -> outliner.run(organiser -> organiser.setLocked(List.of(actor.id()), !actor.locked())));
        eye = button(
                "outliner-eye",
                "Hide or show",
                actor -> outliner.run(organiser -> organiser.setHidden(List.of(actor.id()), !actor.hidden())));
        Stream.of(lock, eye).forEach(toggle -> toggle.getStyleClass().add("mark"));
        name.setMinWidth(0);
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        line = Controls.styled(new HBox(indent, arrow, icon, name, lock, eye), "actor-line");
        line.prefWidthProperty().bind(widthProperty());
        setGraphic(line);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setPrefWidth(0);
    }

    /** Every row has the same ids. One that named the actor would have CSS matched anew for each row scrolled by. */
    private Button button(String id, String help, Consumer<Actor> action) {
        Button button = Controls.button(id, "", MaterialDesignC.CIRCLE_SMALL, help, () -> actor().ifPresent(action));
        button.setFocusTraversable(false);
        return button;
    }

    Optional<Actor> actor() {
        return Optional.ofNullable(isEmpty() ? null : getItem())
                .flatMap(row -> outliner.document().scene().actor(row.id()));
    }

    @Override
    protected void updateItem(Outline.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        refresh();
    }

    /** Shows the actor as the level has it now. */
    void refresh() {
        Actor actor = actor().orElse(null);
        line.setVisible(actor != null);
        setAccessibleText(actor == null ? null : actor.name());
        Optional<Boolean> drop = actor == null ? Optional.empty() : outliner.acceptsDrop(actor.id());
        pseudoClassStateChanged(VALID, drop.orElse(false));
        pseudoClassStateChanged(BLOCKED, !drop.orElse(true));
        if (actor == null) {
            return;
        }
        ActorId id = actor.id();
        Hierarchy hierarchy = outliner.document().scene().hierarchy();
        // Through the property, since the setter has the whole list laid out even for the same width.
        indent.minWidthProperty().set(INDENT * Math.min(getItem().depth(), DEEPEST_INDENT));
        arrow.setVisible(hierarchy.childCount(id) > 0);
        show(arrow, outliner.isOpen(id) ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);

        icon.setIconCode(
                hierarchy.isGroup(id) && !actor.has(Light.class) && !actor.has(Camera.class)
                        ? MaterialDesignF.FOLDER_OUTLINE
                        : actor.components().stream().findFirst().map(Icons::of).orElse(MaterialDesignC.CIRCLE_SMALL));
        name.setText(actor.name());
        boolean locked = hierarchy.isLocked(id);
        boolean hidden = hierarchy.isHidden(id);
        show(lock, locked ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        show(eye, hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        mark(lock, actor.locked(), locked);
        mark(eye, actor.hidden(), hidden);
        line.pseudoClassStateChanged(MARKED, locked || hidden);
        line.pseudoClassStateChanged(UNSEEN, !outliner.document().isShown(id));
    }

    private static void show(Button button, Ikon picture) {
        ((FontIcon) button.getGraphic()).setIconCode(picture);
    }

    private static void mark(Button button, boolean own, boolean effective) {
        button.pseudoClassStateChanged(MARKED, own);
        button.pseudoClassStateChanged(INHERITED, effective && !own);
    }

    /** Puts a field in the place of the name, until it loses the focus. */
    void rename(Actor actor) {
        TextField field = Controls.describe(
                new TextField(actor.name()), "outliner-rename", "The actor's name. Enter renames, and Escape cancels.");
        field.setMinWidth(0);
        HBox.setHgrow(field, Priority.ALWAYS);
        LevelDocument document = outliner.document();
        int place = line.getChildren().indexOf(name);
        if (place < 0) {
            return;
        }
        Runnable finish = () -> {
            if (line.getChildren().contains(field)) {
                // Enter is followed by the loss of the focus, which must find nothing left to do.
                String typed = field.getText();
                field.setText(actor.name());
                if (!typed.equals(actor.name())
                        && document.equals(outliner.document())
                        && document.scene().actor(actor.id()).isPresent()) {
                    outliner.run(organiser -> organiser.rename(actor.id(), typed));
                }
            }
        };
        EditedField.wire(field, finish, () -> field.setText(actor.name()));
        field.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                Platform.runLater(() -> {
                    if (line.isFocusWithin()) {
                        getListView().requestFocus();
                    }
                    line.getChildren().set(place, name);
                });
            }
        });
        // Scrolling hands this cell to another actor.
        itemProperty()
                .when(field.focusedProperty())
                .subscribe((before, after) -> getListView().requestFocus());
        line.getChildren().set(place, field);
        line.applyCss();
        field.requestFocus();
        field.selectAll();
    }
}
