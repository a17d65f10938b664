package patina.ui.problems;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.Disk;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.finding.Position;
import patina.finding.SourceText;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** Shows the lines around a finding, and the file's path for another editor. */
final class SourceSheet {
    /** Lines above and below. */
    private static final int REACH = 7;

    /** Characters. */
    private static final int LONGEST_LINE = 240;

    private final Session session;
    private final Sheets sheets;

    /** {@code above} and {@code below} are empty where the file cannot be read, or no longer has the line. */
    private record Context(String path, List<String> above, List<String> below) {}

    SourceSheet(Session session, Sheets sheets) {
        this.session = session;
        this.sheets = sheets;
    }

    void show(Finding finding) {
        session.background()
                .run("", () -> read(finding.place()), context -> show(finding, context), session.incidents()::add);
    }

    private Context read(Place place) {
        String name = Objects.requireNonNullElse(place.file(), "");
        Path file = session.project().root().resolve(name).normalize();
        Position at = place.position();
        Context none = new Context(file.toString(), List.of(), List.of());
        try {
            SourceText text = at == null ? null : Disk.readText(file, name);
            if (at == null || text == null || text.offsetOf(at).isEmpty()) {
                return none;
            }
            int first = Math.max(1, at.line() - REACH);
            int above = at.line() - first;
            List<String> lines = text.text()
                    .lines()
                    .skip(first - 1L)
                    .limit(above + 1L + REACH)
                    .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) : line)
                    .toList();
            return new Context(
                    none.path(),
                    lines.stream().limit(above).toList(),
                    lines.stream().skip(above + 1L).toList());
        } catch (FindingException theFindingHasItsOwnLine) {
            return none;
        }
    }

    private void show(Finding finding, Context context) {
        Position at = finding.place().position();
        TextField path = Controls.describe(new TextField(context.path()), "source-path", "The path of the file");
        path.setEditable(false);
        HBox.setHgrow(path, Priority.ALWAYS);
        Button copy = Controls.button(
                "source-copy",
                "Copy Path",
                MaterialDesignC.CONTENT_COPY,
                "Copy the path, to open the file in a text editor",
                () -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, context.path()));
                    session.message().set("Copied " + context.path());
                });
        VBox body = new VBox(10, Controls.paragraph(finding.message()));
        if (at != null) {
            body.getChildren().add(lines(at, context));
        }
        body.getChildren().add(new HBox(6, path, copy));
        sheets.show(finding.place().label(), body, "Close").get(0).requestFocus();
        body.getParent().getStyleClass().add("source-sheet");
    }

    private static Node lines(Position at, Context context) {
        VBox lines = new VBox();
        int number = at.line() - context.above().size();
        for (String line : context.above()) {
            lines.getChildren().add(line(number++, piece(line)));
        }
        String text = at.excerpt();
        int start = Math.min(at.markStart(), text.length());
        int end = Math.min(start + at.markLength(), text.length());
        Label marked = Controls.styled(piece(start == end ? " " : text.substring(start, end)), "source-mark");
        marked.setId("source-mark");
        lines.getChildren()
                .add(Controls.styled(
                        line(number++, piece(text.substring(0, start)), marked, piece(text.substring(end))),
                        "source-fault"));
        for (String line : context.below()) {
            lines.getChildren().add(line(number++, piece(line)));
        }
        // Room for the scroll bar.
        lines.setPadding(new Insets(0, 0, 14, 0));
        ScrollPane scroll = new ScrollPane(lines);
        scroll.setId("source-lines");
        scroll.setAccessibleText("The lines around the problem");
        scroll.setFitToWidth(true);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    private static HBox line(int number, Label... pieces) {
        HBox line = new HBox(Controls.label(Integer.toString(number), "source-number"));
        line.getChildren().addAll(pieces);
        return line;
    }

    private static Label piece(String text) {
        Label label = Controls.label(text.replace("\t", "    ").replaceAll("\\p{Cc}", " "));
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }
}
