package patina.ui.shell;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import org.controlsfx.control.GridView;
import org.fxmisc.richtext.CodeArea;
import patina.ui.widget.Controls;

/** Moves the keyboard's focus from panel to panel, which Tab would reach only through every control between them. */
public final class FocusRing {
    private static final PseudoClass HAS_FOCUS = PseudoClass.getPseudoClass("has-focus");

    private final Supplier<Node> viewport;
    private List<Parent> panels = List.of();

    /** {@code viewport} gives the pane that takes the focus in its panel. */
    public FocusRing(Supplier<Node> viewport) {
        this.viewport = viewport;
    }

    /** Also marks the panel that has the focus. JavaFX 21's {@code :focus-within} sticks once a parent has been disabled. */
    public void goRound(List<Parent> inOrder) {
        panels = inOrder;
        panels.get(0)
                .sceneProperty()
                .flatMap(javafx.scene.Scene::focusOwnerProperty)
                .subscribe(owner ->
                        panels.forEach(panel -> panel.pseudoClassStateChanged(HAS_FOCUS, Controls.holdsFocus(panel))));
    }

    /** To the next panel with 1, and to the one before with -1. */
    public void step(int direction) {
        List<Parent> shown =
                panels.stream().filter(each -> each.getScene() != null).toList();
        int at = IntStream.range(0, shown.size())
                .filter(index -> Controls.holdsFocus(shown.get(index)))
                .findFirst()
                .orElse(-1);
        Parent panel = shown.get(Math.floorMod(at + direction, shown.size()));
        List<Node> stops = stopsIn(
                        panel instanceof TabPane tabs
                                ? tabs.getSelectionModel().getSelectedItem().getContent()
                                : panel)
                .toList();
        stops.stream()
                .filter(stop -> stop.equals(viewport.get()) || isMainContent(stop))
                .findFirst()
                .or(() -> stops.stream().findFirst())
                .orElse(panel)
                .requestFocus();
    }

    private static boolean isMainContent(Node node) {
        return node instanceof ListView
                || node instanceof TableView
                || node instanceof GridView
                || node instanceof CodeArea;
    }

    private static Stream<Node> stopsIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        if (node.isFocusTraversable() || isMainContent(node)) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(FocusRing::stopsIn)
                : Stream.empty();
    }
}
