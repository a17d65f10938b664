package patina.ui.widget;

import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.ui.session.Background;
import patina.ui.session.Job;

/** How far the background work is, and a button to stop it, for a screen with no status bar. Hidden while there is none. */
public final class JobBar extends HBox {
    /** The ids of its controls start with {@code id}. */
    public JobBar(String id, Background background) {
        super(8);
        setMaxWidth(USE_PREF_SIZE);
        setAlignment(Pos.CENTER_LEFT);
        ObservableList<Job> jobs = background.jobs();
        ProgressBar bar = new ProgressBar(0);
        bar.setId(id + "-progress");
        bar.setAccessibleText("Progress");
        bar.setPrefWidth(240);
        bar.progressProperty()
                .bind(Bindings.createObjectBinding(() -> jobs.isEmpty() ? null : jobs.get(0), jobs)
                        .flatMap(Job::fraction)
                        .orElse(0));
        getChildren()
                .addAll(
                        bar,
                        Controls.button(
                                id + "-cancel",
                                "Cancel",
                                MaterialDesignC.CLOSE,
                                "Stop opening the project",
                                () -> jobs.forEach(Job::cancel)));
        visibleProperty().bind(Bindings.isNotEmpty(jobs));
        managedProperty().bind(visibleProperty());
    }
}
