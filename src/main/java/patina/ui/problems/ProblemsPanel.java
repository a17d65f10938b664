package patina.ui.problems;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.project.LevelCheck;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.ListSync;

/** Lists the findings of the project, the open level and what has gone wrong lately, errors first. */
public final class ProblemsPanel extends StackPane {
    private final Session session;
    private final ObservableList<Finding> findings = FXCollections.observableArrayList();

    public ProblemsPanel(Session session) {
        this.session = session;
        setId("problems");
        ListView<Finding> list = new ListView<>(findings);
        list.setId("problems-list");
        list.setAccessibleText("Problems");
        list.setPlaceholder(
                Controls.paragraph("No problems in the project's assets or the open level.", "placeholder"));
        list.setCellFactory(view -> new FindingCell());
        getChildren().add(list);
        session.state()
                .map(state -> List.of(state.file(), state.history(), state.catalog()))
                .subscribe(changed -> update());
        session.incidents().subscribe(this::update);
    }

    public ObservableList<Finding> findings() {
        return findings;
    }

    private void update() {
        LevelState state = session.state().get();
        ListSync.update(
                findings,
                Stream.of(
                                session.incidents(),
                                LevelCheck.of(state.file(), state.level().usage(), state.catalog()),
                                session.project().findings(state.catalog()))
                        .flatMap(Collection::stream)
                        .distinct()
                        .sorted(Comparator.comparing(Finding::severity))
                        .toList());
    }

    private final class FindingCell extends ListCell<Finding> {
        private final Label place = Controls.label("", "hint");
        private final Label message = Controls.paragraph("");
        private final Button fix = Controls.describe(new Button(), "problem-fix", "Fix this problem");
        private final VBox words = Controls.styled(new VBox(message, place), "finding");
        private final HBox content = Controls.styled(new HBox(words, fix), "finding-row");

        FindingCell() {
            setPrefWidth(0);
            fix.setMinWidth(USE_PREF_SIZE);
            HBox.setHgrow(words, Priority.ALWAYS);
            content.prefWidthProperty().bind(widthProperty().subtract(30));
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            setGraphic(empty || finding == null ? null : content);
            if (finding != null) {
                message.setText(finding.message());
                message.setGraphic(Icons.health(List.of(finding)));
                place.setText(Stream.of(finding.place().label(), finding.code().id())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · ")));
                setAccessibleText(finding.toString());
                Optional<Fix> remedy = Fix.of(finding, session);
                Controls.setShown(fix, remedy.isPresent());
                fix.setText(remedy.map(Fix::label).orElse(""));
                fix.setOnAction(event -> remedy.map(Fix::action).ifPresent(Runnable::run));
            }
        }
    }
}
