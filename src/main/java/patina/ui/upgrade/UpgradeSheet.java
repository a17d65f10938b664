package patina.ui.upgrade;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetFile;
import patina.project.upgrade.FileChange;
import patina.project.upgrade.UpgradePlan;
import patina.ui.widget.Controls;
import patina.ui.widget.Icons;
import patina.ui.widget.Sheets;

/** What an upgrade would change, file by file, as the diff that the command line prints. */
final class UpgradeSheet {
    /** The two lines that name the file, which the list beside the diff does here. */
    private static final int HEADER_LINES = 2;

    /** {@code diffs} are by path. */
    record Preview(UpgradePlan plan, Map<String, List<String>> diffs) {
        /** Too slow for the JavaFX thread. */
        static Preview of(UpgradePlan plan) {
            return new Preview(
                    plan, plan.changes().stream().collect(Collectors.toMap(FileChange::path, FileChange::diff)));
        }
    }

    private UpgradeSheet() {}

    static void show(Sheets sheets, Preview preview, Runnable apply) {
        UpgradePlan plan = preview.plan();
        if (plan.changes().isEmpty() && plan.findings().isEmpty()) {
            sheets.tell("The project is up to date", "Every file is in the present format.");
            return;
        }
        if (plan.changes().isEmpty()) {
            sheets.show("What is left cannot be upgraded yet", leftAlone(plan), "Close");
            return;
        }
        Label summary = Controls.paragraph(plan.summary() + ". Ids are stored, paths become references, and inline"
                + " materials become shared ones. The picture and your unsaved changes stay as they are, and the"
                + " originals go to .patina/backups.");
        summary.setId("upgrade-summary");
        VBox body = new VBox(10, summary, changes(preview));
        if (!plan.findings().isEmpty()) {
            body.getChildren().add(leftAlone(plan));
        }
        List<Button> buttons = sheets.show(
                "Upgrade the project to version " + AssetFile.FORMAT_VERSION + "?",
                body,
                "Cancel",
                new Sheets.Choice("sheet-accept", "Upgrade", apply));
        body.getParent().getStyleClass().add("upgrade-sheet");
        buttons.get(0).requestFocus();
    }

    private static Node changes(Preview preview) {
        ListView<FileChange> files =
                list("upgrade-files", "The files that change", preview.plan().changes(), UpgradeSheet::showFile);
        ListView<String> diff = list("upgrade-diff", "How the chosen file changes", List.of(), UpgradeSheet::showLine);
        files.getSelectionModel().selectedItemProperty().subscribe(change -> {
            if (change != null) {
                List<String> lines = Objects.requireNonNull(preview.diffs().get(change.path()));
                diff.getItems().setAll(lines.subList(HEADER_LINES, lines.size()));
                diff.scrollTo(0);
            }
        });
        files.getSelectionModel().selectFirst();
        HBox.setHgrow(diff, Priority.ALWAYS);
        return new HBox(8, files, diff);
    }

    private static Node leftAlone(UpgradePlan plan) {
        return list("upgrade-findings", "What is left alone, and why", plan.findings(), (cell, finding) -> {
            cell.setText(finding.place().label() + ": " + finding.message());
            cell.setGraphic(Icons.health(List.of(finding)));
            cell.setWrapText(true);
            cell.setPrefWidth(0);
        });
    }

    private static void showFile(ListCell<FileChange> cell, FileChange change) {
        cell.setText(change.path().replaceFirst("^assets/", "") + (change.isNew() ? "  (new)" : ""));
        cell.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        cell.setPrefWidth(0);
        cell.setTooltip(new Tooltip(change.path()));
    }

    private static void showLine(ListCell<String> cell, String line) {
        cell.setText(line.stripTrailing().replace("\t", "    "));
        cell.getStyleClass()
                .add(
                        line.startsWith("+")
                                ? "added"
                                : line.startsWith("-") ? "removed" : line.startsWith("@") ? "hunk" : "same");
    }

    private static <T> ListView<T> list(String id, String help, List<T> items, BiConsumer<ListCell<T>, T> fill) {
        ListView<T> list = Controls.describe(new ListView<>(FXCollections.observableArrayList(items)), id, help);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                getStyleClass().removeAll("added", "removed", "hunk", "same");
                setText(null);
                setGraphic(null);
                setTooltip(null);
                if (item != null && !empty) {
                    fill.accept(this, item);
                }
            }
        });
        return list;
    }
}
