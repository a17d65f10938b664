package patina.ui.bar;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import patina.finding.Phrases;
import patina.project.Catalog;
import patina.render.ProjectVariants;
import patina.render.ShaderProgress;
import patina.render.VariantList;
import patina.render.Warming;
import patina.scene.Scene;
import patina.ui.session.Background;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;

/** Tells the renderer which programs the open project will need, and says in the status bar how far it is with them. */
public final class ShaderWarming {
    /** Of stand-ins and of refusals, in the tooltip. */
    private static final int MAX_LINES = 8;

    /** The same in the panel. */
    private static final int MAX_LISTED = 100;

    private final Session session;
    private final Warming warming;
    private final ExecutorService planner = Background.newWorker("patina-variants");
    private final PauseTransition pause = new PauseTransition(Duration.seconds(1));
    private final Label label = Controls.label("");
    private final ProgressBar bar = new ProgressBar(0);
    private final Tooltip details = new Tooltip();
    private final Label heading = Controls.label("", "diagnostics-heading");
    private final Label listing = Controls.paragraph("", "diagnostics-facts");
    private final AtomicBoolean showPending = new AtomicBoolean();
    private final Runnable stopListening;
    private boolean closedLevelsPlanned;
    private volatile boolean closed;

    public ShaderWarming(Session session, Warming warming) {
        this.session = session;
        this.warming = warming;
        label.setId("status-shaders");
        label.setMinWidth(Region.USE_PREF_SIZE);
        label.setTooltip(details);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        bar.setPrefWidth(60);
        stopListening = warming.onProgress(progress -> {
            if (!showPending.getAndSet(true)) {
                Platform.runLater(this::show);
            }
        });
        show();
        if (warming.isStarted()) {
            warming.enter(session.project().root());
            pause.setOnFinished(quiet -> plan());
            session.state().map(LevelState::level).subscribe(level -> pause.playFromStart());
            session.state().map(state -> state.catalog().onDisk()).subscribe(catalog -> pause.playFromStart());
        }
    }

    public Node status() {
        return label;
    }

    /** For the Rendering panel. */
    public Region column() {
        listing.setId("diagnostics-variants");
        ScrollPane scroll = Controls.describe(
                new ScrollPane(listing),
                "diagnostics-variants-scroll",
                "The shader variants that are not drawn as they should be");
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        return new VBox(heading, scroll);
    }

    /** What an edit needs between two plans, the frame that shows it asks for. */
    private void plan() {
        String file = session.document().file().path();
        Scene drawn = session.shown().get();
        Catalog catalog = session.catalog().onDisk();
        boolean closedToo = !closedLevelsPlanned;
        closedLevelsPlanned = true;
        if (!closed) {
            planner.execute(() -> {
                hand(ProjectVariants.ofOpen(file, drawn, catalog), true);
                if (closedToo && !closed) {
                    hand(ProjectVariants.ofClosed(session.project().root(), file, catalog), false);
                }
            });
        }
    }

    private void hand(VariantList list, boolean soon) {
        if (!closed) {
            warming.plan(list, soon);
        }
    }

    private void show() {
        showPending.set(false);
        ShaderProgress progress = warming.progress();
        boolean busy = progress.total() > 0;
        List<String> parts = new ArrayList<>();
        if (busy) {
            parts.add("Shaders " + progress.done() + "/" + progress.total());
            bar.setProgress((double) progress.done() / progress.total());
        }
        if (!progress.standIns().isEmpty()) {
            parts.add(progress.standIns().size() + " drawn simplified");
        }
        if (!progress.refusals().isEmpty()) {
            parts.add(Phrases.count(progress.refusals().size(), "shader variant") + " refused");
        }
        label.setText(String.join(", ", parts));
        label.setGraphic(busy ? bar : null);
        details.setText(explain(progress, MAX_LINES));
        heading.setText(
                busy
                        ? "Shader variants: " + progress.done() + " of " + progress.total() + " ready"
                        : "Shader variants");
        listing.setText(explain(progress, MAX_LISTED));
        label.setAccessibleText(label.getText());
    }

    private static String explain(ShaderProgress progress, int most) {
        List<String> lines = new ArrayList<>();
        progress.standIns().forEach(standIn -> lines.add(standIn.describe()));
        progress.refusals().forEach((key, reason) -> lines.add("The driver refused " + key + ": " + reason));
        if (lines.isEmpty()) {
            return "Every surface is drawn with its own variant.";
        }
        return String.join("\n", lines.subList(0, Math.min(most, lines.size())))
                + (lines.size() > most ? "\n… and " + (lines.size() - most) + " more" : "");
    }

    public void close() {
        closed = true;
        pause.stop();
        planner.shutdown();
        stopListening.run();
        if (warming.isStarted()) {
            warming.leave(session.project().root());
        }
    }
}
