package patina.kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.fxmisc.richtext.GenericStyledArea;

/** Finds and reads the controls on screen. JavaFX thread only. */
final class Nodes {
    private Nodes() {}

    /** The node and all below it, less what is hidden. */
    static Stream<Node> visible(Node node) {
        List<Node> found = new ArrayList<>();
        collect(node, found);
        return found.stream();
    }

    private static void collect(Node node, List<Node> found) {
        if (node.isVisible()) {
            found.add(node);
            if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collect(child, found));
            }
        }
    }

    static Stream<Window> windows() {
        return Window.getWindows().stream().filter(window -> !(window instanceof Tooltip));
    }

    private static Stream<Node> onScreen() {
        return windows().flatMap(window -> visible(window.getScene().getRoot()));
    }

    static Optional<Node> find(String id) {
        return onScreen().filter(node -> id.equals(node.getId())).findFirst();
    }

    static Node require(String id) {
        return find(id).orElseThrow(() ->
                new AssertionError("Nothing on screen has the id " + id + ". These show: " + ids(onScreen())));
    }

    static List<String> ids(Stream<Node> nodes) {
        return nodes.map(Node::getId)
                .filter(id -> id != null && !id.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    static Stream<Labeled> labels(Node within) {
        return visible(within)
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(label -> label.getText() != null && !label.getText().isEmpty());
    }

    static Optional<Labeled> findLabel(Node within, String text) {
        return labels(within).filter(label -> label.getText().equals(text)).findFirst();
    }

    static Node requireLabel(String id, String text) {
        Node within = require(id);
        return findLabel(within, text)
                .orElseThrow(() -> new AssertionError(id + " does not show " + text + ". It shows: " + texts(within)));
    }

    /** An entry of the menu or list that opened last. Its closing dots may be left out. */
    static Node requireEntry(String text) {
        Node menu = windows()
                .filter(PopupWindow.class::isInstance)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new AssertionError("No menu is open to choose " + text + " from."))
                .getScene()
                .getRoot();
        Node entry = findLabel(menu, text)
                .or(() -> findLabel(menu, text + "…"))
                .orElseThrow(() -> new AssertionError("The menu does not offer " + text + ". It has: "
                        + inReadingOrder(labels(menu)
                                .filter(label -> !label.getStyleClass().contains("accelerator-text")))));
        if (entry.isDisabled()) {
            throw new AssertionError(text + " is disabled.");
        }
        return entry;
    }

    static boolean hasState(Node node, String pseudoClass) {
        return node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(pseudoClass));
    }

    static List<String> texts(Node within) {
        return inReadingOrder(labels(within));
    }

    /** From the top down, and then from the left. */
    static List<String> inReadingOrder(Stream<Labeled> labels) {
        Function<Node, Point2D> place = label -> label.localToScene(0, 0);
        return labels.sorted(Comparator.comparing(
                        place, Comparator.comparing(Point2D::getY).thenComparing(Point2D::getX)))
                .map(Labeled::getText)
                .toList();
    }

    static String text(Node node) {
        if (node instanceof TextInputControl field) {
            return Objects.requireNonNullElse(field.getText(), "");
        } else if (node instanceof Labeled label) {
            return Objects.requireNonNullElse(label.getText(), "");
        } else if (node instanceof GenericStyledArea<?, ?, ?> code) {
            return code.getText();
        } else if (node instanceof Slider slider) {
            return Double.toString(slider.getValue());
        }
        return String.join("\n", texts(node));
    }

    static Point2D centreOf(Node node) {
        Bounds bounds = node.getLayoutBounds();
        return node.localToScreen(bounds.getCenterX(), bounds.getCenterY());
    }

    /** Scrolls the panes and lists around a node until it is in sight. */
    static Node reveal(Node node) {
        for (Parent around = node.getParent(); around != null; around = around.getParent()) {
            if (around instanceof ScrollPane pane) {
                centre(node, pane);
            } else if (around instanceof VirtualFlow<?> rows) {
                double middle = rows.sceneToLocal(inScene(node)).getCenterY();
                if (middle < 1 || middle > rows.getHeight() - 1) {
                    rows.scrollPixels(middle - rows.getHeight() / 2);
                }
            }
        }
        node.getScene().getRoot().layout();
        return node;
    }

    private static void centre(Node node, ScrollPane pane) {
        double visible = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - visible;
        if (hidden > 0 && !inScene(pane).contains(inScene(node))) {
            double middle = pane.getContent().sceneToLocal(inScene(node)).getCenterY();
            pane.setVvalue(Math.max(0, Math.min((middle - visible / 2) / hidden, 1)));
        }
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
