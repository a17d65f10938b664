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

/** The findings under the code. A click selects what one points at. */
final class FindingsList extends ScrollPane {
    private final VBox rows = new VBox();
    private final Consumer<Finding> reveal;
    private @Nullable List<Finding> shown;
    private String frontFile = "";

    FindingsList(Consumer<Finding> reveal) {
        this.reveal = reveal;
        setId("shader-findings");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    /** A finding in any other file than {@code file} names its own. */
    void show(List<Finding> findings, String file) {
        if (!findings.equals(shown) || !file.equals(frontFile)) {
            shown = findings;
            frontFile = file;
            rows.getChildren()
                    .setAll(
                            findings.isEmpty()
                                    ? List.of(row("No errors.", findings))
                                    : findings.stream().map(this::row).toList());
        }
    }

    private Label row(Finding finding) {
        Position at = finding.place().position();
        String place = !frontFile.equals(finding.place().file())
                ? finding.place().label()
                : at == null ? "" : at.line() + ":" + at.column();
        Label row = row((place + "  " + finding.message()).strip(), List.of(finding));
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
