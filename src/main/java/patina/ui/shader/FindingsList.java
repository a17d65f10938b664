package patina.ui.shader;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.finding.Finding;
import patina.finding.Position;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;

/** The findings of the text in front, under the code. A click selects what one points at. */
final class FindingsList extends ScrollPane {
    private final VBox rows = new VBox();
    private final Consumer<Finding> reveal;
    private @Nullable List<Finding> shown;

    FindingsList(Consumer<Finding> reveal) {
        this.reveal = reveal;
        setId("shader-findings");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    void show(List<Finding> findings) {
        if (!findings.equals(shown)) {
            shown = findings;
            rows.getChildren()
                    .setAll(
                            findings.isEmpty()
                                    ? List.of(row("No errors.", findings))
                                    : findings.stream().map(this::row).toList());
        }
    }

    private Label row(Finding finding) {
        Position at = finding.place().position();
        Label row = row((at == null ? "" : at.line() + ":" + at.column() + "  ") + finding.message(), List.of(finding));
        row.setOnMouseClicked(click -> reveal.accept(finding));
        return row;
    }

    private static Label row(String text, List<Finding> findings) {
        Label row = Controls.paragraph(text, "shader-finding");
        row.setGraphic(Icons.health(findings));
        row.setMaxWidth(Double.MAX_VALUE);
        return row;
    }
}
