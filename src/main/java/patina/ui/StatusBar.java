package patina.ui;

import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import patina.render.RenderService;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;

/** The selection, the last thing done, background work and the OpenGL driver. */
final class StatusBar extends HBox {
    StatusBar(Session session, RenderService renderer) {
        setId("status-bar");
        Label selection = label("status-selection", session.state().map(StatusBar::describe));
        selection.setMinWidth(Region.USE_PREF_SIZE);
        Label activity = label("status-activity", session.background().activity());
        ProgressBar progress = new ProgressBar();
        // An indeterminate bar animates, and so keeps the window drawing, for as long as it is in the scene.
        activity.graphicProperty().bind(session.background().activity().map(text -> text.isEmpty() ? null : progress));
        StringProperty driver = new SimpleStringProperty("Starting OpenGL");
        renderer.driver()
                .exceptionally(failure -> "No OpenGL")
                .thenAcceptAsync(driver::set, Platform::runLater)
                .exceptionally(closed -> null);
        getChildren()
                .addAll(
                        selection,
                        label("status-message", session.message()),
                        Controls.spacer(),
                        activity,
                        label("status-renderer", driver));
    }

    private static Label label(String id, ObservableValue<String> text) {
        Label label = new Label();
        label.setId(id);
        label.textProperty().bind(text);
        return label;
    }

    private static String describe(LevelState state) {
        int selected = state.selection().actors().size();
        return Controls.count(state.scene().size(), "actor") + (selected == 0 ? "" : ", " + selected + " selected");
    }
}
