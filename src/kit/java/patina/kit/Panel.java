package patina.kit;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;

/**
 * A part of the window with fields in it. A field goes by its id, such as "position-x". In the material editor a
 * parameter also goes by its name in the file, such as "metallic" or "base_color".
 */
public final class Panel {
    private final Editor editor;
    private final String id;

    Panel(Editor editor, String id) {
        this.editor = editor;
        this.id = id;
    }

    /**
     * Types the value and presses Enter, or chooses it from the field's list. A check box takes "true" or "false", and a
     * colour of a material its sRGB, such as "#BC7C59".
     */
    public Panel set(String field, String value) {
        Node control = Fx.get(() -> field(field));
        Target target = Target.node(field, () -> control);
        if (Fx.get(control::isDisabled)) {
            throw new AssertionError(field + " is disabled.");
        } else if (control instanceof TextInputControl) {
            editor.replaceText(target, value).keys(KeyCode.ENTER);
        } else if (control instanceof ChoiceBox || control instanceof ComboBox) {
            editor.click(target).choose(value);
        } else if (!(control instanceof CheckBox || control instanceof Toggle)) {
            throw new AssertionError(field + " takes no typed or chosen value. Click it or drag it.");
        } else if (!List.of("true", "false").contains(value)) {
            throw new IllegalArgumentException(field + " is true or false, not " + value + ".");
        } else if (!value(field).equals(value)) {
            editor.click(target);
        }
        return this;
    }

    /** What the field shows, in the form that {@link #set} takes. */
    public String value(String field) {
        return Fx.get(() -> {
            Node control = field(field);
            if (control instanceof CheckBox box) {
                return box.isIndeterminate() ? "mixed" : Boolean.toString(box.isSelected());
            }
            return control instanceof Toggle toggle ? Boolean.toString(toggle.isSelected()) : Nodes.text(control);
        });
    }

    /** Clicks the control with that text, or else with that id. */
    public Panel click(String control) {
        editor.click(Target.node(
                control,
                () -> Nodes.findLabel(Nodes.require(id), control)
                        .map(Node.class::cast)
                        .orElseGet(() -> field(control))));
        return this;
    }

    /** The ids of the controls that it has now, in alphabetical order. */
    public List<String> fields() {
        return Fx.get(() -> Nodes.ids(Nodes.visible(Nodes.require(id)).filter(Control.class::isInstance)));
    }

    /** The text of each label, button and row, from the top down and then from the left. A list has only those in sight. */
    public List<String> texts() {
        return Fx.get(() -> Nodes.texts(Nodes.require(id)));
    }

    private Node field(String name) {
        return Stream.of(name, "param-" + name + "-value", "param-" + name + "-hex")
                .flatMap(wanted -> Nodes.visible(Nodes.require(id)).filter(node -> wanted.equals(node.getId())))
                .findFirst()
                .orElseThrow(() -> new AssertionError(id + " has no field " + name + ". It has: " + fields()));
    }
}
