package patina.ui.command;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import patina.edit.tool.Readout;
import patina.edit.tool.ToolSettings;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.shell.Choices;
import patina.ui.viewport.Panes;
import patina.ui.viewport.ViewKind;
import patina.ui.viewport.Viewport;
import patina.ui.widget.Controls;

/** The actions and tool bar controls for views, the grid and snapping. */
public record ViewCommands(Session session, Panes panes) {
    public static final List<String> MENU = List.of(
            "view-perspective",
            "view-top",
            "view-front",
            "view-side",
            "four-panes",
            "traced",
            ActionTable.GAP,
            "frame",
            "probe",
            "look-through-camera",
            "play-materials",
            ActionTable.GAP,
            "grid",
            "grid-finer",
            "grid-coarser",
            "snapping",
            "markers",
            "tool-brushes");

    private static final List<Double> GRID_SIZES = Stream.iterate(
                    ToolSettings.FINEST_GRID, size -> size <= ToolSettings.COARSEST_GRID, size -> 2 * size)
            .toList();

    public void addTo(ActionTable table, ToolShelf shelf) {
        shelf.addSetting(snapping());
        shelf.addSetting(session.keys()
                .hint(
                        Controls.toggle(
                                "grid-toggle",
                                "",
                                MaterialDesignG.GRID,
                                "Show the grid",
                                panes.main().grid()),
                        "grid"));
        shelf.addSetting(gridSizes());
        int digit = 1;
        for (ViewKind kind : ViewKind.values()) {
            table.add("view-" + kind.name().toLowerCase(Locale.ROOT), kind.label(), iconOf(kind), () -> show(kind))
                    .keys(Integer.toString(digit++));
        }
        TraceCommands.addTo(table, panes.main().traced());
        BooleanProperty four = panes.four();
        table.add("four-panes", "Four Panes", MaterialDesignV.VIEW_GRID_OUTLINE, () -> four.set(!four.get()))
                .keys("5")
                .titled(four.map(on -> on ? "One Pane" : "Four Panes"));
        // The second keys are for layouts on which brackets take AltGr.
        table.add("grid-finer", "Finer Grid", MaterialDesignG.GRID, () -> scaleGrid(0.5))
                .keys("Open Bracket", "Comma");
        table.add("grid-coarser", "Coarser Grid", MaterialDesignG.GRID_LARGE, () -> scaleGrid(2))
                .keys("Close Bracket", "Period");
        table.add(
                        "snapping",
                        "Snapping",
                        MaterialDesignM.MAGNET,
                        () -> change(now -> now.withSnapping(!now.snapping())))
                .keys("Shift+G")
                .titled(session.toolSettings().map(now -> now.snapping() ? "Turn Snapping Off" : "Turn Snapping On"));
        table.add(
                        "markers",
                        "Markers",
                        MaterialDesignL.LIGHTBULB_OUTLINE,
                        () -> change(now -> now.withMarkers(!now.markers())))
                .titled(session.toolSettings()
                        .map(now -> (now.markers() ? "Hide" : "Show") + " Light and Camera Markers"));
    }

    /** Keeps the grid's size and the panes from one start to the next. */
    public void keepIn(Choices choices) {
        ObjectProperty<Double> grid = new SimpleObjectProperty<>(ToolSettings.DEFAULT.grid());
        session.toolSettings().subscribe((before, now) -> grid.set(now.grid()));
        grid.subscribe((before, size) -> change(now -> now.withGrid(size)));
        choices.keep("grid-size", grid, GRID_SIZES, ViewCommands::nameOf);
        panes.keepIn(choices);
    }

    /** For the top bar, from left to right. */
    public List<Node> controls() {
        return List.of(
                session.keys()
                        .hint(
                                Controls.toggle(
                                        "four-panes-toggle",
                                        "",
                                        MaterialDesignV.VIEW_GRID_OUTLINE,
                                        "Four panes",
                                        panes.four()),
                                "four-panes"),
                viewKinds());
    }

    private static Ikon iconOf(ViewKind kind) {
        return switch (kind) {
            case PERSPECTIVE -> MaterialDesignC.CUBE_OUTLINE;
            case TOP -> MaterialDesignA.AXIS_Y_ARROW;
            case FRONT -> MaterialDesignA.AXIS_Z_ARROW;
            case SIDE -> MaterialDesignA.AXIS_X_ARROW;
        };
    }

    private void show(ViewKind kind) {
        panes.show(kind);
        panes.focusActive();
    }

    private void scaleGrid(double factor) {
        change(now -> now.withGrid(now.grid() * factor));
        session.message().set("Grid " + nameOf(session.toolSettings().get().grid()));
    }

    private void change(UnaryOperator<ToolSettings> change) {
        session.toolSettings().set(change.apply(session.toolSettings().get()));
    }

    private static String nameOf(double metres) {
        return metres < 1 ? "1/" + Math.round(1 / metres) + " m" : Readout.metres(metres);
    }

    private Node snapping() {
        BooleanProperty state = new SimpleBooleanProperty();
        session.toolSettings().subscribe(now -> state.set(now.snapping()));
        state.subscribe((was, on) -> change(now -> now.withSnapping(on)));
        return session.keys()
                .hint(
                        Controls.toggle(
                                "snapping-toggle",
                                "",
                                MaterialDesignM.MAGNET,
                                "Snap to the grid and to angle steps",
                                state),
                        "snapping");
    }

    private Node gridSizes() {

        ChoiceBox<Double> box = Controls.choice("grid-size", "Grid size", GRID_SIZES, ViewCommands::nameOf);
        session.keys().hint(box, "grid-finer", "grid-coarser");
        Consumer<Optional<Double>> shown = Controls.onUserChoice(box, size -> change(now -> now.withGrid(size)));
        session.toolSettings().subscribe(now -> shown.accept(Optional.of(now.grid())));
        return box;
    }

    private Node viewKinds() {
        ChoiceBox<ViewKind> box = Controls.choice(
                "view-kind", "Where the viewport looks from", List.of(ViewKind.values()), ViewKind::label);
        session.keys().hint(box, "view-perspective", "view-top", "view-front", "view-side");
        Consumer<Optional<ViewKind>> shown = Controls.onUserChoice(box, this::show);
        panes.active()
                .flatMap(Viewport::viewpoint)
                .map(ViewKind::of)
                .subscribe(kind -> shown.accept(Optional.of(kind)));
        return box;
    }
}
