package patina.ui.diagnostics;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import patina.edit.Selection;
import patina.finding.Phrases;
import patina.render.Exclusion;
import patina.render.RenderService;
import patina.render.TraceReport;
import patina.render.Tracing;
import patina.scene.Actor;
import patina.scene.SurfaceId;
import patina.ui.session.Session;
import patina.ui.session.TracedView;
import patina.ui.widget.Controls;

/** Says how the viewport is drawn: by which driver, whether it is traced, and what its rays leave out. */
public final class DiagnosticsPanel extends HBox {
    private static final List<Integer> SAMPLES = List.of(Tracing.BY_DRIVER, 1, 4, 16, 64, 256, 1024, 4096);

    /** Pixels that the exclusions get before the columns share the rest, as their rows are the longest. */
    private static final double HEAD_START = 180;

    private final Session session;
    private final ListView<Exclusion> exclusions = new ListView<>();
    private final Label heading = Controls.label("", "diagnostics-heading");
    private List<Exclusion> listed = List.of();

    public DiagnosticsPanel(Session session, RenderService renderer, TracedView view) {
        this.session = session;
        setId("diagnostics");
        setMinSize(0, 0);
        ScrollPane facts = new ScrollPane(facts(renderer, view));
        facts.setId("diagnostics-facts");
        facts.setFitToWidth(true);
        heading.setId("diagnostics-summary");
        exclusions.setId("diagnostics-exclusions");
        exclusions.setAccessibleText("What the rays leave out. Click a row to select its actor.");
        exclusions.setCellFactory(list -> new ExclusionCell());
        Label empty = Controls.paragraph("", "placeholder");
        empty.textProperty()
                .bind(view.on()
                        .map(on -> on
                                ? "The rays see everything."
                                : "Turn the traced view on to see what its rays leave out."));
        exclusions.setPlaceholder(empty);
        exclusions.getSelectionModel().selectedItemProperty().subscribe((before, chosen) -> {
            if (chosen != null) {
                select(chosen);
            }
        });
        VBox.setVgrow(exclusions, Priority.ALWAYS);
        VBox column = new VBox(heading, exclusions);
        addColumn(column);
        column.setPrefWidth(HEAD_START);
        getChildren().add(0, facts);
        view.report()
                .subscribe(report -> list(report.map(TraceReport::exclusions).orElse(List.of())));
        list(List.of());
    }

    /** The columns share the room beside the facts. */
    public void addColumn(Region column) {
        column.setMinSize(0, 0);
        column.setPrefWidth(0);
        column.getStyleClass().add("diagnostics-column");
        HBox.setHgrow(column, Priority.ALWAYS);
        getChildren().add(column);
    }

    private static Node facts(RenderService renderer, TracedView view) {
        ChoiceBox<Integer> samples = Controls.choice(
                "diagnostics-samples",
                "The samples after which the traced view stops. Automatic is 1024, or 32 on a software driver.",
                SAMPLES,
                count -> count == Tracing.BY_DRIVER ? "Automatic" : Phrases.count(count, "sample"));
        samples.valueProperty().bindBidirectional(view.samples());
        HBox controls = new HBox(
                Controls.toggle(
                        "diagnostics-traced", "Traced View", MaterialDesignS.SUN_ANGLE, TracedView.HELP, view.on()),
                samples);
        StringProperty driver = new SimpleStringProperty("Starting OpenGL");
        renderer.driver()
                .exceptionally(failure -> "No OpenGL")
                .thenAcceptAsync(driver::set, Platform::runLater)
                .exceptionally(closed -> null);
        return Controls.styled(
                new VBox(
                        Controls.styled(controls, "diagnostics-controls"),
                        fact(
                                "state",
                                "Picture",
                                view.report()
                                        .map(report -> report.map(TraceReport::progress)
                                                .orElse("Raster"))),
                        fact("fallback", "Fallback", about(view, DiagnosticsPanel::fallbackOf)),
                        fact("program", "Paths", about(view, DiagnosticsPanel::programOf)),
                        fact("notes", "Note", about(view, report -> String.join(" ", report.notes()))),
                        fact("driver", "Driver", driver)),
                "diagnostics-facts");
    }

    private static ObservableValue<String> about(TracedView view, Function<TraceReport, String> words) {
        return view.report().map(report -> report.map(words).orElse(""));
    }

    private static String fallbackOf(TraceReport report) {
        if (report.phase() == TraceReport.Phase.RASTER) {
            return "The raster draws the picture. " + report.fallback();
        }
        return report.samples() < 1 ? "The raster, until each pixel has a sample" : "None";
    }

    private static String programOf(TraceReport report) {
        String rate = report.pathsPerSecond() < 1e6
                ? String.format(Locale.ROOT, "%.0f thousand", report.pathsPerSecond() / 1e3)
                : String.format(Locale.ROOT, "%.1f million", report.pathsPerSecond() / 1e6);
        return report.pathsPerSecond() == 0
                ? ""
                : rate + " a second, in a " + (report.route() == Tracing.Route.COMPUTE ? "compute" : "fragment")
                        + " shader";
    }

    /** Takes no room while it has nothing to say. */
    private static Node fact(String id, String name, ObservableValue<String> text) {
        Label value = Controls.paragraph("");
        value.setId("diagnostics-" + id);
        value.textProperty().bind(text);
        HBox row = new HBox(Controls.label(name, "hint", "diagnostics-name"), value);
        value.textProperty().subscribe(now -> Controls.setShown(row, !now.isEmpty()));
        return row;
    }

    private void list(List<Exclusion> now) {
        if (!now.equals(listed) || now.isEmpty()) {
            listed = now;
            exclusions.getSelectionModel().clearSelection();
            exclusions.getItems().setAll(now);
            long flat = now.stream()
                    .filter(each -> each.reason() == Exclusion.Reason.NO_TANGENTS)
                    .count();
            StringJoiner counts = new StringJoiner(", ", "Exclusions: ", "").setEmptyValue("Exclusions");
            if (now.size() > flat) {
                counts.add((now.size() - flat) + " drawn by the raster");
            }
            if (flat > 0) {
                counts.add(flat + " with no tangents");
            }
            heading.setText(counts.toString());
        }
    }

    /** The member of a prefab stands for the actor that placed it. */
    private Optional<Actor> select(Exclusion exclusion) {
        SurfaceId surface = session.state().get().level().expanded().inLevel(exclusion.surface());
        Optional<Actor> actor = session.document().scene().actor(surface.actor());
        actor.ifPresent(found -> session.document().select(new Selection(List.of(found.id()), surface)));
        return actor;
    }

    private final class ExclusionCell extends ListCell<Exclusion> {
        private final Label name = Controls.label("", "exclusion-name");
        private final Tooltip whole = new Tooltip();

        ExclusionCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (!isEmpty()) {
                    select(getItem())
                            .filter(actor -> click.getClickCount() == 2)
                            .ifPresent(actor -> session.frameRequests().send(List.of(actor)));
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Exclusion exclusion, boolean empty) {
            super.updateItem(exclusion, empty);
            if (empty || exclusion == null) {
                setText(null);
                setGraphic(null);
                setTooltip(null);
                return;
            }
            name.setText(exclusion.name());
            whole.setText(exclusion.name() + "\n" + exclusion.reason().explanation()
                    + "\nClick to select it, and twice to frame it.");
            setGraphic(name);
            setText(exclusion.reason().explanation());
            setTooltip(whole);
        }
    }
}
