package patina.ui.problems;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import patina.finding.Finding;
import patina.project.Problem;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** One row of the Problems panel: the words, the fixes, and the ways to the fault. */
final class ProblemCell extends ListCell<Problem> {
    private final ProblemMonitor monitor;
    private final FixDesk desk;
    private final ProblemGuide guide;
    private final Label place = Controls.label("", "hint");
    private final Label message = Controls.paragraph("");
    private final List<Button> fixButtons = List.of(button("problem-fix"), button("problem-other-fix"));
    private final List<Button> wayButtons = List.of(button("problem-go"), button("problem-line"));
    private final HBox content;

    ProblemCell(ProblemMonitor monitor, FixDesk desk, ProblemGuide guide) {
        this.monitor = monitor;
        this.desk = desk;
        this.guide = guide;
        VBox words = Controls.styled(new VBox(message, place), "finding");
        content = Controls.styled(new HBox(words), "finding-row");
        content.getChildren().addAll(fixButtons);
        content.getChildren().addAll(wayButtons);
        wayButtons.forEach(button -> button.getStyleClass().add("flat"));
        setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        content.prefWidthProperty().bind(widthProperty().subtract(30));
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2 && getItem() != null) {
                guide.follow(getItem());
            }
        });
    }

    private static Button button(String id) {
        Button button = Controls.describe(new Button(), id, "Fix this problem. Undo takes it back.");
        button.setMnemonicParsing(false);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    @Override
    protected void updateItem(@Nullable Problem problem, boolean empty) {
        super.updateItem(problem, empty);
        setGraphic(empty || problem == null ? null : content);
        if (problem == null) {
            return;
        }
        Finding finding = problem.finding();
        message.setText(finding.message());
        message.setGraphic(Icons.health(List.of(finding)));
        place.setText(Stream.of(finding.place().label(), finding.code().id())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
        setAccessibleText(finding.toString());
        fill(fixButtons, monitor.listing().get().fixes().of(problem), (button, fix) -> {
            button.setText(fix.label());
            button.setAccessibleText(fix.label());
            button.setOnAction(event -> desk.apply(problem, fixButtons.indexOf(button)));
        });
        fill(wayButtons, guide.waysTo(problem), (button, way) -> {
            button.setGraphic(new FontIcon(way.icon()));
            button.setAccessibleText(way.label());
            button.getTooltip().setText(way.label());
            button.setOnAction(event -> way.follow().run());
        });
    }

    private static <T> void fill(List<Button> buttons, List<T> items, BiConsumer<Button, T> show) {
        for (int i = 0; i < buttons.size(); i++) {
            Controls.setShown(buttons.get(i), i < items.size());
            if (i < items.size()) {
                show.accept(buttons.get(i), items.get(i));
            }
        }
    }
}
