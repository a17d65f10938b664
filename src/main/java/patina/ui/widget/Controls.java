package patina.ui.widget;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes controls that have an id, a tooltip and accessible text. */
public final class Controls {
    private Controls() {}

    /** {@code text} may be empty for a button that is only an icon. */
    public static Button button(String id, String text, Ikon icon, String help, Runnable action) {
        Button button = describe(new Button(text, new FontIcon(icon)), id, help);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static ToggleButton toggle(String id, String text, Ikon icon, String help, BooleanProperty state) {
        ToggleButton toggle = describe(new ToggleButton(text, new FontIcon(icon)), id, help);
        toggle.setMinWidth(Region.USE_PREF_SIZE);
        toggle.selectedProperty().bindBidirectional(state);
        // The binding is weak, and nothing else may hold the state.
        toggle.getProperties().put(BooleanProperty.class, state);
        return toggle;
    }

    public static TextField search(String id, String prompt) {
        TextField field = describe(new TextField(), id, prompt + ". Every word must match.");
        field.setPromptText(prompt);
        field.getStyleClass().add("search");
        return field;
    }

    public static <T> ChoiceBox<T> choice(String id, String help, List<T> choices, Function<T, String> name) {
        ChoiceBox<T> box = describe(new ChoiceBox<>(FXCollections.observableArrayList(choices)), id, help);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "mixed" : name.apply(choice);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("A choice box is not typed into");
            }
        });
        return box;
    }

    /** Reports what the user chooses, and gives the way to show a value, or none, without reporting it. */
    public static <T> Consumer<Optional<T>> onUserChoice(ChoiceBox<T> box, Consumer<T> chosen) {
        BooleanProperty following = new SimpleBooleanProperty();
        box.valueProperty().subscribe((before, value) -> {
            if (!following.get() && value != null) {
                chosen.accept(value);
            }
        });
        return value -> {
            following.set(true);
            box.setValue(value.orElse(null));
            following.set(false);
        };
    }

    public static Label label(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static <T extends Control> T describe(T control, String id, String help) {
        control.setId(id);
        control.setAccessibleText(help);
        Tooltip tooltip = new Tooltip(help);
        tooltip.setShowDelay(Duration.millis(500));
        control.setTooltip(tooltip);
        return control;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Its content is asked for and joins the window when it is first selected, as a tab pane styles and lays out its hidden tabs too. */
    public static Tab lazyTab(String title, Supplier<Node> content) {
        Tab tab = new Tab(title);
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
                // Whoever selected the tab may go on to focus a control, which needs the skins around it.
                tab.getContent().applyCss();
            }
        });
        return tab;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Whether the node, or one inside it, gets the keys when its window is in front. */
    public static boolean holdsFocus(Node node) {
        return node.getScene() != null
                && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(node::equals);
    }

    /** Hides a node and gives its room away. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A name, and the controls that it is the label of. */
    public static Node formRow(String name, Node... controls) {
        Label label = label(name, "form-label");
        label.setLabelFor(controls[0]);
        HBox row = styled(new HBox(label), "form-row");
        row.getChildren().addAll(controls);
        return row;
    }
}
