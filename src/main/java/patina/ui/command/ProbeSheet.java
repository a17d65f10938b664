package patina.ui.command;

import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import patina.asset.AssetEntry;
import patina.asset.AssetKind;
import patina.finding.Phrases;
import patina.probe.ProbeReport;
import patina.probe.ProbeText;
import patina.render.ShaderProgress;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** Shows what a probe found, one surface at a time, with links to the files behind it. */
final class ProbeSheet {
    private final Session session;
    private final Sheets sheets;
    private final ShaderProgress shaders;
    private final ProbeReport report;
    private final GridPane table = Controls.styled(new GridPane(), "probe-table");

    ProbeSheet(Session session, Sheets sheets, ShaderProgress shaders, ProbeReport report) {
        this.session = session;
        this.sheets = sheets;
        this.shaders = shaders;
        this.report = report;
    }

    void show() {
        table.setId("probe-table");
        ColumnConstraints wide = new ColumnConstraints();
        wide.setHgrow(Priority.ALWAYS);
        table.getColumnConstraints().setAll(new ColumnConstraints(150), wide);
        ScrollPane scroll = Controls.describe(new ScrollPane(table), "probe-scroll", "What the probe found");
        scroll.setFitToWidth(true);
        scroll.setPrefViewportHeight(
                Math.max(200, Math.min(640, sheets.getScene().getHeight() - 240)));

        ComboBox<String> choice = Controls.describe(new ComboBox<>(), "probe-surface", "The surface to tell of");
        report.surfaces()
                .forEach(surface ->
                        choice.getItems().add(labelOf(surface, choice.getItems().size())));
        choice.getSelectionModel().selectFirst();
        choice.getSelectionModel().selectedIndexProperty().subscribe(index -> fill(index.intValue()));
        Node subject = report.surfaces().size() > 1
                ? choice
                : Controls.label(
                        report.surfaces().stream()
                                .findFirst()
                                .map(ProbeText::titleOf)
                                .orElse("No surface"),
                        "probe-subject");
        Button copy = Controls.button(
                "probe-copy", "Copy as Text", MaterialDesignC.CONTENT_COPY, "Copy the whole report", this::copy);
        copy.setMinWidth(Region.USE_PREF_SIZE);

        VBox body = new VBox(8, Controls.styled(new HBox(subject, Controls.spacer(), copy), "probe-head"), scroll);
        List<Button> buttons = sheets.show("Why does it look like this?", body, "Close");
        body.getParent().getStyleClass().add("probe-sheet");
        buttons.get(0).requestFocus();
    }

    /** Numbered, since two surfaces may have one name. */
    private static String labelOf(ProbeReport.SurfaceFacts surface, int index) {
        return (index + 1) + ". " + ProbeText.titleOf(surface)
                + (surface.causes().isEmpty()
                        ? ""
                        : " (" + Phrases.count(surface.causes().size(), "cause") + ")");
    }

    private void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(String.join("\n", ProbeText.linesOf(report)) + "\n");
        Clipboard.getSystemClipboard().setContent(content);
        session.message().set("Copied the probe's report");
    }

    /** With -1, only what is known of the level. */
    private void fill(int index) {
        table.getChildren().clear();
        if (index >= 0) {
            ProbeReport.SurfaceFacts surface = report.surfaces().get(index);
            List<ProbeText.Row> standIns = shaders.standIns().stream()
                    .filter(standIn -> standIn.wanted().replace(",Draft", "").equals(surface.variant()))
                    .map(standIn -> new ProbeText.Row("Stand-in", standIn.describe(), null))
                    .toList();
            if (!standIns.isEmpty()) {
                add(new ProbeText.Section("Right now", standIns));
            }
            ProbeText.sectionsOf(surface).forEach(this::add);
        }
        add(ProbeText.levelOf(report));
    }

    private void add(ProbeText.Section section) {
        table.add(Controls.label(section.title(), "probe-section"), 0, table.getRowCount(), 2, 1);
        for (ProbeText.Row row : section.rows()) {
            Label label = Controls.label(row.label(), "probe-label");
            if (row.isCause()) {
                label.getStyleClass().add("probe-cause");
            }
            GridPane.setValignment(label, VPos.TOP);
            VBox value = new VBox();
            Optional.ofNullable(row.file())
                    .ifPresent(file -> value.getChildren().add(linkTo(file)));
            if (!row.text().isEmpty()) {
                value.getChildren().add(Controls.paragraph(row.text()));
            }
            table.addRow(table.getRowCount(), label, value);
        }
    }

    private Node linkTo(String file) {
        AssetEntry asset = session.catalog().registry().atPath(file).orElse(null);
        if (asset == null) {
            return Controls.paragraph(file);
        }
        boolean opens = asset.kind() != AssetKind.MODEL;
        Hyperlink link = Controls.describe(
                new Hyperlink(file),
                "probe-link-" + table.getRowCount(),
                opens ? "Open " + asset.name() : "Reveal " + asset.name() + " in the Asset Browser");
        link.setMnemonicParsing(false);
        link.setOnAction(click -> {
            sheets.close();
            (opens ? session.openRequests() : session.locateRequests()).send(asset);
        });
        return link;
    }
}
