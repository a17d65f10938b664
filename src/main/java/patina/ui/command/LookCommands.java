package patina.ui.command;

import java.util.Arrays;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import patina.edit.LookSwitch;
import patina.edit.Selection;
import patina.render.ViewMode;
import patina.scene.Environment;
import patina.ui.action.ActionTable;
import patina.ui.session.Session;
import patina.ui.widget.Icons;

/** The actions for the view modes, and for the switches of the level's look. */
public final class LookCommands {
    private LookCommands() {}

    public static void addTo(
            ActionTable table, Session session, ObjectProperty<ViewMode> mode, Runnable showInspector) {
        for (ViewMode each : ViewMode.values()) {
            table.add(idOf(each), "Show " + each.label(), MaterialDesignE.EYE_OUTLINE, () -> mode.set(each));
        }
        table.add("edit-environment", "Edit Sky and Effects", MaterialDesignW.WEATHER_PARTLY_CLOUDY, () -> {
            session.document().select(Selection.NONE);
            showInspector.run();
        });
        ObservableValue<Environment> environment =
                session.state().map(state -> state.scene().environment());
        for (LookSwitch part : LookSwitch.values()) {
            table.add(
                            idOf(part),
                            part.label(),
                            Icons.of(part),
                            () -> session.apply(part.flipped(session.document().scene())))
                    .titled(environment.map(part::flipName))
                    .enabledWhen(environment.map(part::isAvailable), "Give the level an environment image first.");
        }
    }

    private static String idOf(ViewMode mode) {
        return "mode-" + mode.id();
    }

    private static String idOf(LookSwitch part) {
        return "switch-" + part.id();
    }

    /** Adds them to the View menu. */
    public static Menu extend(Menu view, ActionTable table) {
        Menu modes = table.menu(
                "Mode", Arrays.stream(ViewMode.values()).map(LookCommands::idOf).toArray(String[]::new));
        modes.setGraphic(new FontIcon(MaterialDesignE.EYE_OUTLINE));
        Menu look = table.menu(
                "Look",
                Stream.concat(
                                Stream.of("edit-environment", ActionTable.GAP),
                                Arrays.stream(LookSwitch.values()).map(LookCommands::idOf))
                        .toArray(String[]::new));
        look.setGraphic(new FontIcon(MaterialDesignW.WEATHER_PARTLY_CLOUDY));
        view.getItems().addAll(new SeparatorMenuItem(), modes, look);
        return view;
    }
}
