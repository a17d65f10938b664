package patina.ui.problems;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import patina.edit.LevelDocument;
import patina.finding.Finding;
import patina.finding.Phrases;
import patina.finding.Severity;
import patina.project.Problem;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.widget.Controls;
import patina.ui.widget.ListSync;
import patina.ui.widget.Menus;
import patina.ui.widget.SearchQuery;
import patina.ui.widget.Sheets;

/** Lists the findings of the whole project and what has gone wrong lately, errors first. */
public final class ProblemsPanel extends BorderPane {
    private final ProblemMonitor monitor;
    private final FixDesk desk;
    private final ObservableList<Finding> findings = FXCollections.observableArrayList();
    private final ListView<Problem> list = new ListView<>();
    private final TextField search = Controls.search("problems-search", "Filter by words, file or code");
    private final Map<Severity, ToggleButton> severities = new EnumMap<>(Severity.class);
    private final Label placeholder = Controls.paragraph("", "placeholder");

    /** {@code save} saves a document, and then runs what it is given. */
    public ProblemsPanel(Session session, Sheets sheets, ShaderDesk shaders, BiConsumer<LevelDocument, Runnable> save) {
        setId("problems");
        monitor = new ProblemMonitor(session);
        desk = new FixDesk(session, sheets, monitor, save);
        ProblemGuide guide = new ProblemGuide(session, sheets, shaders);
        list.setId("problems-list");
        list.setAccessibleText("Problems");
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new ProblemCell(monitor, desk, guide));
        list.setOnKeyPressed(key -> {
            Problem chosen = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.ENTER && chosen != null) {
                guide.follow(chosen);
            }
        });
        ProblemMenu menu = new ProblemMenu(session, monitor, desk, guide);
        Menus.attach(
                list, () -> menu.items(list.getSelectionModel().getSelectedItem(), list.getItems(), search::setText));
        Label progress = Controls.label("", "hint");
        progress.setId("problems-progress");
        progress.textProperty().bind(monitor.progress());
        setTop(Controls.styled(
                new HBox(
                        toggle(Severity.ERROR, MaterialDesignC.CLOSE_OCTAGON),
                        toggle(Severity.WARNING, MaterialDesignA.ALERT),
                        search,
                        shownWhile(
                                monitor.progress()
                                        .isNotEmpty()
                                        .and(monitor.stopped().not()),
                                Controls.button(
                                        "problems-stop",
                                        "Stop",
                                        MaterialDesignS.STOP,
                                        "Stop checking the project's files",
                                        monitor::stop)),
                        shownWhile(
                                monitor.stopped(),
                                Controls.button(
                                        "problems-resume",
                                        "Continue",
                                        MaterialDesignP.PLAY,
                                        "Check the remaining files",
                                        monitor::resume)),
                        progress,
                        Controls.spacer(),
                        stepButton("problems-undo", "Undo", MaterialDesignU.UNDO, -1),
                        stepButton("problems-redo", "Redo", MaterialDesignR.REDO, 1)),
                "bar"));
        setCenter(list);
        search.textProperty().subscribe(this::filter);
        monitor.progress().subscribe(this::explainEmptiness);
        monitor.listing().map(ProblemMonitor.Listing::problems).subscribe(problems -> {
            findings.setAll(problems.stream().map(Problem::finding).toList());
            filter();
        });
    }

    /** All of them, whatever the filter. */
    public ObservableList<Finding> findings() {
        return findings;
    }

    public ProblemMonitor monitor() {
        return monitor;
    }

    public FixDesk fixes() {
        return desk;
    }

    private ToggleButton toggle(Severity severity, Ikon icon) {
        ToggleButton toggle = Controls.toggle(
                "problems-" + severity.id() + "s",
                "",
                icon,
                "Show " + severity.id() + "s",
                new SimpleBooleanProperty(true));
        toggle.getGraphic().getStyleClass().add("is-" + severity.id());
        toggle.selectedProperty().subscribe(this::filter);
        severities.put(severity, toggle);
        return toggle;
    }

    private Button stepButton(String id, String verb, Ikon icon, int direction) {
        Button button = Controls.button(id, verb + " Fix", icon, verb, () -> desk.step(direction));
        desk.history().subscribe(history -> {
            Optional<String> name = direction < 0 ? history.undoName() : history.redoName();
            Controls.setShown(button, !history.steps().isEmpty());
            button.setDisable(name.isEmpty());
            button.getTooltip().setText(verb + " " + name.orElse(""));
        });
        return button;
    }

    private void filter() {
        List<Problem> all = monitor.listing().get().problems();
        SearchQuery query = new SearchQuery(search.getText());
        List<Problem> matching = search.getText().isBlank()
                ? all
                : all.stream()
                        .filter(problem -> query.matches(problem.finding() + " "
                                + problem.finding().code().id()))
                        .toList();
        severities.forEach((severity, toggle) -> {
            long total = count(all, severity);
            long found = count(matching, severity);
            toggle.setText((found == total ? "" : found + " of ") + Phrases.count(total, severity.id()));
        });
        ListSync.update(
                list.getItems(),
                matching.stream()
                        .filter(problem -> Objects.requireNonNull(
                                        severities.get(problem.finding().severity()))
                                .isSelected())
                        .toList());
        explainEmptiness();
    }

    private static long count(List<Problem> problems, Severity severity) {
        return problems.stream()
                .filter(problem -> problem.finding().severity() == severity)
                .count();
    }

    private void explainEmptiness() {
        String none = monitor.progress().get().isEmpty() ? "No problems in the project." : "No problems so far.";
        placeholder.setText(
                findings.isEmpty()
                        ? none
                        : "No problem passes the filter. Clear the text, or show errors and warnings.");
    }

    private static Button shownWhile(ObservableValue<Boolean> condition, Button button) {
        button.visibleProperty().bind(condition);
        button.managedProperty().bind(condition);
        return button;
    }
}
