package patina.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import patina.edit.Edit;
import patina.edit.PropertyEdits;
import patina.edit.Selection;
import patina.interchange.quake.MapEntities;
import patina.scene.Actor;
import patina.scene.Properties;
import patina.scene.Scene;
import patina.ui.widget.Controls;
import patina.ui.widget.EditedField;
import patina.ui.widget.Icons;

/** An actor's keys and values, with a row for adding a pair. */
final class PropertiesForm {
    /** More would stall the window, and no entity has as many. */
    private static final int MOST_ROWS = 200;

    private final Subject subject;
    private final int index;
    private final VBox table = new VBox(3);
    private final Label unlisted = Controls.paragraph("", "hint");
    private final List<Row> rows = new ArrayList<>();

    private PropertiesForm(Subject subject, int index) {
        this.subject = subject;
        this.index = index;
    }

    /** {@code index} is past the actor's last component when it has no properties yet. */
    static Form of(Subject subject, int index) {
        PropertiesForm editor = new PropertiesForm(subject, index);
        Form form = new Form("Properties", Icons.of(Properties.EMPTY));
        form.setId("properties");
        form.getChildren().addAll(editor.entityLink(), editor.table, editor.unlisted, editor.newPairRow());
        subject.follow(actor -> editor.edits().ifPresent(edits -> editor.show(edits.shown())));
        return form;
    }

    private Optional<PropertyEdits> edits() {
        Scene scene = subject.session().document().scene();
        return scene.actor(subject.id()).map(actor -> new PropertyEdits(scene, actor, index));
    }

    /** A click in the viewport selects a brush, while the keys of a door are on its entity. */
    private Hyperlink entityLink() {
        Hyperlink link = Controls.describe(
                new Hyperlink(), "property-entity", "Select the entity that this is part of, to edit its properties");
        link.setMnemonicParsing(false);
        subject.follow(actor -> {
            Optional<Actor> entity = subject.session().document().scene().hierarchy().ancestors(actor.id()).stream()
                    .filter(above -> Properties.of(above).has("classname"))
                    .findFirst();
            Controls.setShown(link, entity.isPresent());
            entity.ifPresent(above -> {
                link.setText("Part of " + above.name());
                link.setOnAction(event -> subject.session().document().select(Selection.of(above.id())));
            });
        });
        return link;
    }

    private void show(List<Properties.Pair> pairs) {
        int count = Math.min(pairs.size(), MOST_ROWS);
        while (rows.size() < count) {
            rows.add(new Row(rows.size()));
        }
        for (int i = 0; i < count; i++) {
            rows.get(i).show(pairs.get(i));
        }
        rows.subList(count, rows.size()).forEach(Row::restore);
        table.getChildren()
                .remove(
                        Math.min(count, table.getChildren().size()),
                        table.getChildren().size());
        rows.subList(table.getChildren().size(), count)
                .forEach(row -> table.getChildren().add(row.box));
        Controls.setShown(table, count > 0);
        unlisted.setText(pairs.size() - count + " more pairs are kept, and can be edited in the level's file.");
        Controls.setShown(unlisted, pairs.size() > count);
    }

    private HBox newPairRow() {
        TextField key = Controls.describe(
                new TextField(), "property-new-key", "The key of a new property, such as classname or target");
        TextField value = Controls.describe(
                new TextField(), "property-new-value", "The value of the new property. Enter adds it");
        key.setPromptText("New key");
        value.setPromptText("Value");
        Runnable clear = () -> {
            key.clear();
            value.clear();
            Optional.ofNullable(key.getParent()).ifPresent(Node::requestFocus);
        };
        Button add = Controls.button("property-add", "", MaterialDesignP.PLUS, "Add the property", () -> {
            Properties.Pair pair = new Properties.Pair(key.getText().strip(), value.getText());
            clear.run();
            edits().ifPresent(edits -> subject.session().apply(edits.add(pair)));
        });
        key.textProperty().subscribe(text -> add.setDisable(!isKey(text)));
        HBox row = row(key, value, add);
        row.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.ESCAPE) {
                press.consume();
                clear.run();
            } else if (press.getCode() == KeyCode.ENTER) {
                press.consume();
                if (key.isFocused() && value.getText().isEmpty()) {
                    value.requestFocus();
                } else if (!add.isDisabled()) {
                    Parent window = row.getScene().getRoot();
                    add.fire();
                    // On to the next pair. An actor's first one has the form built anew.
                    Platform.runLater(() -> Optional.ofNullable(window.lookup("#" + key.getId()))
                            .ifPresent(Node::requestFocus));
                }
            }
        });
        return row;
    }

    private static boolean isKey(String typed) {
        return !typed.isBlank() && !MapEntities.isPrivate(new Properties.Pair(typed.strip(), ""));
    }

    private static HBox row(TextField key, TextField value, Button button) {
        key.getStyleClass().add("property-key");
        HBox.setHgrow(value, Priority.ALWAYS);
        value.setPrefColumnCount(3);
        return Controls.styled(new HBox(key, value, button), "form-row", "property-row");
    }

    /** One pair. A field cannot hold a line break, so it commits only once it differs from what it was given. */
    private final class Row {
        private final int number;
        private final TextField key;
        private final TextField value;
        private final HBox box;
        private Properties.Pair pair = new Properties.Pair("", "");

        Row(int number) {
            this.number = number;
            key = Controls.describe(new TextField(), "property-" + number + "-key", "The key");
            value = Controls.describe(new TextField(), "property-" + number + "-value", "The value");
            box = row(
                    key,
                    value,
                    Controls.button(
                            "property-" + number + "-remove",
                            "",
                            MaterialDesignC.CLOSE,
                            "Remove the property",
                            () -> apply(edits -> edits.remove(number))));
            EditedField.wire(key, this::commit, this::restore);
            EditedField.wire(value, this::commit, this::restore);
        }

        void show(Properties.Pair now) {
            if (!now.equals(pair)) {
                pair = now;
                restore();
                key.getTooltip().setText("The key " + now.key());
                value.getTooltip().setText(now.key() + ": " + now.value());
                value.setAccessibleText("The value of " + now.key());
            }
        }

        private static String inOneLine(String text) {
            return text.replace("\n", "\\n").replaceAll("[\\x00-\\x1f\\x7f]", " ");
        }

        void restore() {
            key.setText(inOneLine(pair.key()));
            value.setText(inOneLine(pair.value()));
        }

        private void commit() {
            Properties.Pair typed = new Properties.Pair(
                    key.getText().equals(inOneLine(pair.key())) || !isKey(key.getText())
                            ? pair.key()
                            : key.getText().strip(),
                    value.getText().equals(inOneLine(pair.value())) ? pair.value() : value.getText());
            if (!typed.equals(pair)) {
                apply(edits -> edits.set(number, typed));
            }
            if (!key.getText().equals(inOneLine(pair.key())) || !value.getText().equals(inOneLine(pair.value()))) {
                restore();
            }
        }

        private void apply(Function<PropertyEdits, Edit> change) {
            edits().filter(edits -> number < edits.shown().size()).map(change).ifPresent(subject.session()::apply);
        }
    }
}
