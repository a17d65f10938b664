package patina.ui.command;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.edit.tool.Carried;
import patina.edit.tool.MoveTool;
import patina.edit.tool.Outcome;
import patina.edit.tool.Readout;
import patina.edit.tool.RotateTool;
import patina.edit.tool.ScaleTool;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Workbench;
import patina.ui.action.Action;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.widget.Controls;

/** The gizmos, and the actions that mirror, turn and align the selection. */
public record TransformCommands(Session session) {
    public static final List<String> MENU = List.of(
            "tool-select",
            "tool-move",
            "tool-rotate",
            "tool-scale",
            ActionTable.GAP,
            "mirror-x",
            "mirror-y",
            "mirror-z",
            ActionTable.GAP,
            "turn-y",
            "turn-y-back",
            "turn-x",
            "turn-z",
            ActionTable.GAP,
            "snap-to-grid");

    private static final List<Double> ANGLE_STEPS = List.of(1.0, 5.0, 10.0, 15.0, 22.5, 30.0, 45.0, 90.0);

    public void addTo(ActionTable table, ToolShelf shelf) {
        Workbench bench = session.tools().bench();

        shelf.add("tool-move", "Move", MaterialDesignC.CURSOR_MOVE, "W", new MoveTool(bench));
        shelf.add("tool-rotate", "Rotate", MaterialDesignR.ROTATE_3D_VARIANT, "E", new RotateTool(bench));
        shelf.add("tool-scale", "Scale", MaterialDesignA.ARROW_EXPAND, "R", new ScaleTool(bench));
        shelf.addSetting(angleSteps());

        for (int i = 0; i < 3; i++) {
            int axis = i;
            String name = Readout.axis(axis);
            String id = name.toLowerCase(Locale.ROOT);
            add(
                            table,
                            "mirror-" + id,
                            "Mirror Along " + name,
                            axis == 1 ? MaterialDesignF.FLIP_VERTICAL : MaterialDesignF.FLIP_HORIZONTAL,
                            (body, settings) -> body.mirrored(axis, settings))
                    .keys("Shift+" + name);
            add(
                    table,
                    "turn-" + id,
                    axis == 1 ? "Quarter Turn Left" : "Quarter Turn About " + name,
                    MaterialDesignR.ROTATE_LEFT,
                    (body, settings) -> body.quarterTurned(axis, false, settings));
        }
        table.get("turn-y").keys("Shift+Q");
        add(
                        table,
                        "turn-y-back",
                        "Quarter Turn Right",
                        MaterialDesignR.ROTATE_RIGHT,
                        (body, settings) -> body.quarterTurned(1, true, settings))
                .keys("Shift+E");
        add(table, "snap-to-grid", "Snap to Grid", MaterialDesignM.MAGNET_ON, Carried::snappedToGrid)
                .keys("Shortcut+End");
    }

    private Action add(
            ActionTable table, String id, String text, Ikon icon, BiFunction<Carried, ToolSettings, Outcome> change) {
        Workbench bench = session.tools().bench();
        return table.add(
                        id,
                        text,
                        icon,
                        () -> Carried.selection(bench)
                                .ifPresent(body -> bench.record(change.apply(body, bench.settings()))))
                .enabledWhen(
                        session.state().map(state -> !state.selection().actors().isEmpty()), Needs.ACTOR);
    }

    private Node angleSteps() {
        ObjectProperty<ToolSettings> settings = session.toolSettings();
        ChoiceBox<Double> box = Controls.choice(
                "angle-step", "The step by which rotation snaps", ANGLE_STEPS, step -> Readout.number(step) + "°");
        Consumer<Optional<Double>> shown =
                Controls.onUserChoice(box, step -> settings.set(settings.get().withAngleStep(step)));
        settings.subscribe(now -> shown.accept(Optional.of(now.angleStep())));

        return box;
    }
}
