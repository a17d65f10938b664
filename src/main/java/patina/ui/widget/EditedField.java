package patina.ui.widget;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Gives every text field in the inspector the same way to finish. */
public final class EditedField {
    private EditedField() {}

    /** Enter and Escape also hand the focus back, so that the next Ctrl+Z reaches the level and not the text. */
    public static void wire(TextField field, Runnable commit, Runnable restore) {
        field.getProperties().put(EditedField.class, commit);
        field.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                (key.getCode() == KeyCode.ENTER ? commit : restore).run();
                Optional.ofNullable(field.getParent()).ifPresent(Node::requestFocus);
            }
        });
    }

    /** For a short value, which is as a rule replaced whole: the click that enters the field selects all of it. */
    public static void selectOnEntering(TextField field) {
        BooleanProperty entering = new SimpleBooleanProperty();
        field.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> entering.set(!field.isFocused()));
        field.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (entering.get() && field.getSelectedText().isEmpty()) {
                field.selectAll();
            }
        });
    }

    /** Commits the field that has the focus. For menus and the close button, which act without taking the focus. */
    public static void commitFocused(javafx.scene.Scene scene) {
        if (scene.getFocusOwner() instanceof TextField field
                && field.getProperties().get(EditedField.class) instanceof Runnable commit) {
            commit.run();
        }
    }
}
