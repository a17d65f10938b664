package patina.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import patina.ui.action.ActionTable;
import patina.ui.command.ActionList;
import patina.ui.command.WindowCommands;
import patina.ui.document.FileCommands;
import patina.ui.session.BoundKeys;
import patina.ui.session.Recents;
import patina.ui.shell.About;
import patina.ui.shell.Services;
import patina.ui.widget.Controls;
import patina.ui.widget.JobBar;

/** The start screen: what the window shows while it has no project, or while the first one loads. */
final class Welcome extends StackPane {
    private static final int MOST_RECENT = 8;

    private final ActionTable actions = new ActionTable();
    private final Recents recents;
    private final FileCommands files;
    private final VBox projects = new VBox();
    private final Button sample;
    private final Button first;

    Welcome(Services services, FileCommands files) {
        this.recents = services.recents();
        this.files = files;
        setId("welcome");
        ActionList.addProject(actions, files);
        new WindowCommands(services, actions).addGeneral();
        actions.follow(services.settings().shortcuts().value(), new BoundKeys());
        sample = Controls.button(
                "welcome-sample",
                "Open the Sample",
                MaterialDesignM.MAP_OUTLINE,
                "Look around in the project that comes with Patina",
                () -> {});
        Controls.setShown(sample, false);
        first = button("new-project", "welcome-new");
        VBox start = Controls.styled(
                new VBox(
                        Controls.label("Start", "sheet-heading"),
                        first,
                        button("open-project", "welcome-open"),
                        sample,
                        new Separator(),
                        button("preferences", "welcome-preferences"),
                        button("about", "welcome-about")),
                "welcome-buttons");
        projects.setId("welcome-recent");
        HBox choices = Controls.styled(new HBox(start, projects), "welcome-choices");
        Label activity = Controls.label("", "hint");
        activity.setId("welcome-activity");
        activity.textProperty().bind(services.background().activity());
        choices.disableProperty().bind(services.background().activity().isNotEmpty());
        getChildren()
                .add(Controls.styled(
                        new VBox(
                                About.banner("An editor for 3D levels, built around materials"),
                                choices,
                                activity,
                                new JobBar("welcome", services.background())),
                        "welcome-card"));
        recents.visits().subscribe(this::listProjects);
        listProjects();
    }

    private Button button(String action, String id) {
        Button button = actions.get(action).button(actions.get(action).name());
        button.setId(id);
        return button;
    }

    ActionTable actions() {
        return actions;
    }

    void offerSample(Runnable open) {
        sample.setOnAction(click -> open.run());
        Controls.setShown(sample, true);
    }

    /** On the last project, so that Enter opens it. */
    void takeFocus() {
        Optional.ofNullable(lookup("#welcome-recent-0")).orElse(first).requestFocus();
    }

    private void listProjects() {
        List<Path> folders = recents.projects().stream().limit(MOST_RECENT).toList();
        projects.getChildren().setAll(Controls.label("Recent projects", "sheet-heading"));
        if (folders.isEmpty()) {
            projects.getChildren().add(Controls.paragraph("The projects that you open will be listed here.", "hint"));
        }
        for (int index = 0; index < folders.size(); index++) {
            projects.getChildren().add(rowFor(folders.get(index), "welcome-recent-" + index));
        }
    }

    private Node rowFor(Path folder, String id) {
        Label place = Controls.label(folder.toString(), "hint");
        place.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        String name = Objects.toString(folder.getFileName(), folder.toString());
        Button open = Controls.describe(
                new Button("", new VBox(Controls.label(name, "form-title"), place)), id, "Open " + folder);
        open.setOnAction(click -> files.openProject(folder));
        open.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(open, Priority.ALWAYS);
        Button forget = Controls.button(
                id + "-forget",
                "",
                MaterialDesignC.CLOSE,
                "Take it off this list. Its files stay.",
                () -> recents.forget(folder));
        return Controls.styled(new HBox(open, forget), "row");
    }
}
