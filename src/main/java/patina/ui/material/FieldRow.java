package patina.ui.material;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.edit.MaterialEdits;
import patina.material.MaterialDefinition;
import patina.material.MaterialField;
import patina.material.MaterialInstance;
import patina.material.Standard;
import patina.ui.widget.Controls;

/** One parameter or texture of the draft: its name, an instance's override box, and the controls for its value. */
abstract class FieldRow<T> extends VBox {
    private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");

    final MaterialDesk desk;
    final MaterialField<T> field;
    /** The first line, which starts with the box and the name. */
    final HBox line = Controls.styled(new HBox(), "field-line");

    private final CheckBox override;
    private final Button reset;

    FieldRow(MaterialDesk desk, MaterialField<T> field, String kind) {
        this.desk = desk;
        this.field = field;
        setId(kind + "-" + field.name());
        getStyleClass().add("field");
        override = Controls.describe(
                new CheckBox(), getId() + "-override", "Override " + label() + ". Unchecked, it follows the base.");
        override.setOnAction(event -> {
            if (override.isSelected()) {
                overrideInherited();
            } else {
                desk.apply("Revert " + label(), edits -> edits.override(field, value -> Optional.empty()));
            }
        });
        reset = Controls.button(
                getId() + "-reset", "", MaterialDesignR.RESTORE, "Back to the shader's default", () -> unset("Reset"));
        Label name = Controls.label(label(), "field-name");
        name.setTooltip(new Tooltip(field.name()));
        StackPane lead = Controls.styled(new StackPane(override, reset), "field-lead");
        line.getChildren().addAll(lead, name);
        getChildren().add(line);
    }

    /** The field's name as words. */
    final String label() {
        String words = field.name().equals(Standard.ROUGHNESS)
                ? "roughness"
                : field.name().replace('_', ' ').replace("color", "colour").replaceAll("\\buv\\b", "UV");
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** Stores the value that is inherited now, so that it stops following the base. */
    abstract void overrideInherited();

    /** {@code values} has what each subject shows; an empty one is the schema's default. */
    abstract void show(List<Optional<T>> values);

    final void unset(String verb) {
        desk.apply(verb + " " + label(), edits -> edits.set(field, value -> Optional.empty()));
    }

    final void refresh(MaterialEdits edits, boolean overriddenOnly) {
        List<MaterialDefinition> shown = edits.draft().subjects().stream()
                .map(subject -> edits.draft()
                        .scrubbed()
                        .getOrDefault(subject, edits.draft().valueOf(subject)))
                .toList();
        long setting = shown.stream()
                .filter(definition -> field.in(definition).isPresent())
                .count();
        override.setVisible(edits.anyInstance());
        Set<Boolean> overriding = shown.stream()
                .filter(MaterialInstance.class::isInstance)
                .map(instance -> field.in(instance).isPresent())
                .collect(Collectors.toSet());
        override.setSelected(!overriding.contains(false));
        override.setIndeterminate(overriding.size() > 1);
        reset.setVisible(!edits.anyInstance() && setting > 0 && field instanceof MaterialField.Param);
        pseudoClassStateChanged(INHERITED, edits.allInstances() && setting == 0);
        Controls.setShown(this, setting > 0 || !overriddenOnly);
        show(shown.stream()
                .map(definition -> edits.effective(definition, field))
                .toList());
    }
}
