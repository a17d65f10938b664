package patina.ui.bar;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.finding.Phrases;
import patina.render.RenderService;
import patina.scene.Brush;
import patina.ui.session.Job;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.transfer.CopiedFiles;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The selection, the last thing done, background work and the OpenGL driver. */
public final class StatusBar extends HBox {
    /** For how long a message goes before the tool's hint where there is no room for both. */
    private static final long NEWS_SECONDS = 6;

    private final Label message;
    private final Label hint;
    private int messageCount;

    public StatusBar(Session session, RenderService renderer, Node shaders, Node notice, Sheets sheets) {
        setId("status-bar");
        Label selection = label("status-selection", session.state().map(StatusBar::describe));
        selection.setMinWidth(Region.USE_PREF_SIZE);
        Label activity = label("status-activity", session.background().activity());
        ProgressBar progress = new ProgressBar();
        // An indeterminate bar animates, and so keeps the window drawing, for as long as it is in the scene.
        activity.graphicProperty().bind(session.background().activity().map(text -> text.isEmpty() ? null : progress));
        ObservableList<Job> jobs = session.background().jobs();
        ObservableValue<Job> job = Bindings.createObjectBinding(() -> jobs.isEmpty() ? null : jobs.get(0), jobs);
        progress.progressProperty().bind(job.flatMap(Job::fraction).orElse(ProgressBar.INDETERMINATE_PROGRESS));
        Button cancel = Controls.button(
                "status-cancel",
                "Cancel",
                MaterialDesignC.CLOSE,
                "Stop this work, and leave everything as it was",
                () -> jobs.forEach(Job::cancel));
        cancel.visibleProperty().bind(Bindings.isNotEmpty(jobs));
        cancel.managedProperty().bind(cancel.visibleProperty());
        activity.setMinWidth(Region.USE_PREF_SIZE);
        StringProperty driver = new SimpleStringProperty("Starting OpenGL");
        renderer.driver()
                .exceptionally(failure -> "No OpenGL")
                .thenAcceptAsync(driver::set, Platform::runLater)
                .exceptionally(closed -> null);
        // Drivers go on to list their versions, buses and instruction sets.
        Label driverName = label("status-renderer", driver.map(name -> name.split(" \\(|[,/]", 2)[0]));
        driverName.setMinWidth(Region.USE_PREF_SIZE);
        withTooltip(driverName, driver);
        message = label("status-message", session.message());
        hint = toolHint(session);
        hint.setAlignment(Pos.CENTER_RIGHT);
        for (Label part : List.of(message, hint)) {
            part.setMinWidth(0);
            part.setMaxWidth(Double.MAX_VALUE);
            withTooltip(part, part.textProperty());
        }

        favour(message, hint);
        message.textProperty().subscribe(this::announce);
        hint.textProperty().subscribe((before, after) -> favour(hint, message));
        getChildren()
                .addAll(
                        selection,
                        message,
                        CopiedFiles.button(session, sheets),
                        hint,
                        activity,
                        cancel,
                        shaders,
                        notice,
                        driverName);
    }

    private void announce(String text) {
        favour(message, hint);
        int own = ++messageCount;
        CompletableFuture.delayedExecutor(NEWS_SECONDS, TimeUnit.SECONDS, Platform::runLater)
                .execute(() -> {
                    if (own == messageCount) {
                        favour(hint, message);
                    }
                });
    }

    /** The second gets only the room that the first leaves. */
    private static void favour(Label first, Label second) {
        first.setPrefWidth(USE_COMPUTED_SIZE);
        setHgrow(first, Priority.NEVER);
        second.setPrefWidth(0);
        setHgrow(second, Priority.ALWAYS);
    }

    private static void withTooltip(Label label, ObservableValue<String> text) {
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty().bind(text);
        label.tooltipProperty().bind(text.map(now -> now.isEmpty() ? null : tooltip));
    }

    /** Adds something in front of the driver's name. */
    public StatusBar with(Node part) {
        getChildren().add(getChildren().size() - 1, part);
        return this;
    }

    private static Label toolHint(Session session) {
        StringProperty usual = new SimpleStringProperty(session.tools().active().hint());
        session.tools().onChange(() -> usual.set(session.tools().active().hint()));
        return label(
                "status-hint",
                Bindings.createStringBinding(
                        () -> session.preferences().get().appearance().toolHints()
                                ? session.keys().inHint(usual.get())
                                : "",
                        usual,
                        session.preferences(),
                        session.keys().byAction()));
    }

    private static Label label(String id, ObservableValue<String> text) {
        Label label = new Label();
        label.setId(id);
        label.textProperty().bind(text);
        return label;
    }

    private static String describe(LevelState state) {
        int selected = state.selection().actors().size();
        int faces = state.selection().faces().size();
        boolean isSlot = state.selection()
                .leadFace()
                .flatMap(state.scene()::owner)
                .filter(owner -> !(owner instanceof Brush))
                .isPresent();
        return Phrases.count(state.scene().size(), "actor")
                + (selected == 0 ? "" : ", " + selected + " selected")
                + (faces == 0 ? "" : ", " + Phrases.count(faces, isSlot ? "surface" : "face") + " selected");
    }
}
