package patina.ui.command;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.ui.action.ActionTable;
import patina.ui.session.TracedView;
import patina.ui.widget.Controls;

/** The action, the top bar's button and the status bar's progress of the traced view. */
public final class TraceCommands {
    private TraceCommands() {}

    static void addTo(ActionTable table, TracedView view) {
        table.add(
                        "traced",
                        "Traced View",
                        MaterialDesignS.SUN_ANGLE,
                        () -> view.on().set(!view.on().get()))
                .keys("6")
                .titled(view.on().map(on -> on ? "Leave Traced View" : "Traced View"));
    }

    public static ToggleButton toggle(TracedView view) {
        return Controls.toggle("traced-toggle", "Traced", MaterialDesignS.SUN_ANGLE, TracedView.HELP, view.on());
    }

    /** A click on it opens the Rendering panel. */
    public static Node status(TracedView view, Runnable showDiagnostics) {
        ProgressBar bar = new ProgressBar(0);
        Button status = Controls.describe(
                new Button(), "status-traced", "How far the traced view is. Click for the Rendering panel.");
        status.setMinWidth(Region.USE_PREF_SIZE);
        status.setOnAction(click -> showDiagnostics.run());
        view.report().subscribe(now -> {
            Controls.setShown(status, now.isPresent());
            now.ifPresent(report -> {
                status.setText(report.progress());
                status.setGraphic(report.isOver() ? null : bar);
                bar.setProgress(report.fraction());
            });
        });
        return status;
    }
}
