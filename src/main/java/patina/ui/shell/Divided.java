package patina.ui.shell;

import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import patina.ui.settings.Setting;
import patina.ui.settings.WindowLayout;

/** Two panels with a divider. One of them keeps the size that the user gave it, when the window changes and between runs. */
public final class Divided extends SplitPane {
    private final Setting<WindowLayout> layout;
    private final int fixed;

    /** Bound, and so held only weakly by the settings, which outlive the panels. */
    private final ObjectProperty<WindowLayout> remembered = new SimpleObjectProperty<>();

    private String name;
    private double usualShare;

    /** The length for which the divider was last placed; 0 asks for it to be placed again. */
    private double placedFor;

    private boolean placing;

    /** The child at index {@code fixed} is remembered under {@code name}, and starts at the size that CSS gives it. */
    public Divided(
            Setting<WindowLayout> layout,
            String name,
            Orientation orientation,
            int fixed,
            Region first,
            Region second) {
        super(first, second);
        this.layout = layout;
        this.name = name;
        this.fixed = fixed;
        setId("divided-" + name);
        setOrientation(orientation);
        setResizableWithParent(getItems().get(fixed), false);
        remembered.bind(layout.value());
        remembered.map(WindowLayout::sizes).subscribe((before, after) -> placeAgain());
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            if (!release.isStillSincePress() && isOwnDivider((Node) release.getTarget())) {
                double position = getDividerPositions()[0];
                double pixels = Math.rint(length() * (fixed == 0 ? position : 1 - position));
                String panel = this.name;
                layout.update(before -> before.withSize(panel, pixels));
            }
        });
    }

    private boolean isOwnDivider(Node node) {
        return Stream.of(node, node.getParent())
                .anyMatch(part -> part != null
                        && part.getStyleClass().contains("split-pane-divider")
                        && equals(part.getParent()));
    }

    /** For a panel whose content has a size of its own. It starts with at least that share of the whole. */
    public Divided sizedAs(String newName, double leastShare) {
        name = newName;
        usualShare = leastShare;
        placeAgain();
        return this;
    }

    /** Takes out the panel that keeps its size while the condition holds. */
    public Divided foldedWhile(ObservableValue<Boolean> condition) {
        Node panel = getItems().get(fixed);
        condition.subscribe((before, folded) -> {
            if (folded) {
                getItems().remove(panel);
            } else {
                getItems().add(fixed, panel);
                panel.applyCss();
                placeAgain();
            }
        });
        return this;
    }

    private void placeAgain() {
        placedFor = 0;
        requestLayout();
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }

    /**
     * A request from inside its own layout never reaches the scene, yet leaves the pane marked, and that mark would stop
     * every later request from the panels.
     */
    @Override
    public void requestLayout() {
        if (!placing) {
            super.requestLayout();
        }
    }

    @Override
    protected void layoutChildren() {
        double whole = length();
        if (whole > 0 && whole != placedFor && getItems().size() == 2) {
            placedFor = whole;
            // The skin moves the divider by itself for a new length, so that has to come first.
            super.layoutChildren();
            Node panel = getItems().get(fixed);
            double usual = getOrientation() == Orientation.HORIZONTAL ? panel.prefWidth(-1) : panel.prefHeight(-1);
            double share =
                    Math.min(layout.get().sizes().getOrDefault(name, Math.max(usual, whole * usualShare)) / whole, 1);
            placing = true;
            setDividerPositions(fixed == 0 ? share : 1 - share);
            placing = false;
        }
        super.layoutChildren();
    }
}
