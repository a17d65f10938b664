package patina.ui.transfer;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import patina.finding.Phrases;
import patina.ui.session.Session;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The status bar's way to the list of every file that the last import wrote. */
public final class CopiedFiles {
    private static final double LIST_HEIGHT = 240;

    private CopiedFiles() {}

    /** It goes with the import's message, so an import names its files after it has set that. */
    public static Button button(Session session, Sheets sheets) {
        ObservableList<String> files = session.copiedFiles();
        session.message().subscribe((before, after) -> files.clear());
        Button button = Controls.button(
                "status-copied",
                "Files",
                MaterialDesignF.FILE_MULTIPLE_OUTLINE,
                "List every file that the last import copied into the project",
                () -> show(List.copyOf(files), sheets));
        button.textProperty()
                .bind(Bindings.createStringBinding(() -> Phrases.count(files.size(), "file") + " copied", files));
        button.visibleProperty().bind(Bindings.isNotEmpty(files));
        button.managedProperty().bind(button.visibleProperty());

        return button;
    }

    private static void show(List<String> files, Sheets sheets) {
        ListView<String> list = Controls.describe(
                new ListView<>(FXCollections.observableList(files)), "copied-files", "The files that were copied");
        list.setPrefHeight(LIST_HEIGHT);
        sheets.show("The last import copied " + Phrases.count(files.size(), "file"), list, "Close")
                .get(0)
                .requestFocus();
    }
}
