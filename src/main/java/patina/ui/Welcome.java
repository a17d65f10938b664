package patina.ui;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import patina.ui.widget.Controls;

/** What the window shows while the first project loads, or when there is none. */
final class Welcome extends VBox {
    Welcome(Services services, FileCommands files) {
        setId("welcome");
        Label activity = Controls.label("", "hint");
        activity.textProperty().bind(services.background().activity());
        HBox buttons = Controls.styled(
                new HBox(
                        Controls.button(
                                "welcome-new",
                                "New Project…",
                                MaterialDesignF.FOLDER_PLUS_OUTLINE,
                                "Make a project with a starter level",
                                files::newProject),
                        Controls.button(
                                "welcome-open",
                                "Open Project…",
                                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                                "Open a folder that holds project.ron",
                                files::chooseProject)),
                "welcome-buttons");
        buttons.visibleProperty().bind(services.background().activity().isEmpty());
        getChildren().addAll(Controls.label("Patina", "welcome-title"), activity, buttons);
    }
}
