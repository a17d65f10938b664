package patina.ui.recovery;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import patina.asset.AssetPaths;
import patina.edit.recovery.Leftover;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** The list of what a crash left behind: what, when, and what has become of its file. */
record RecoverySheet(
        Sheets sheets, List<Leftover> leftovers, Consumer<Leftover.Sound> restore, Consumer<Leftover> discard) {
    private static final int ROWS_WITHOUT_SCROLLING = 5;

    static void show(
            Sheets sheets, List<Leftover> leftovers, Consumer<Leftover.Sound> restore, Consumer<Leftover> discard) {
        new RecoverySheet(sheets, leftovers, restore, discard).show();
    }

    private void show() {
        VBox rows = new VBox();
        rows.setId("recovery-list");
        for (int i = 0; i < leftovers.size(); i++) {
            rows.getChildren().add(row(leftovers.get(i), "recovery-" + i));
        }
        Node list = rows;
        if (leftovers.size() > ROWS_WITHOUT_SCROLLING) {
            ScrollPane scroll = Controls.styled(new ScrollPane(rows), "recovery-scroll");
            scroll.setFitToWidth(true);
            list = scroll;
        }
        Label lead = Controls.paragraph(
                "Patina ended before this was saved. Restoring changes no file, and can be undone."
                        + " What you leave for later stays under File > Recover Unsaved Work.",
                "hint");
        sheets.show("Recover unsaved work", new VBox(10, lead, list), "Later")
                .get(0)
                .requestFocus();
    }

    private Node row(Leftover leftover, String id) {
        VBox words = new VBox(2, Controls.paragraph(titleOf(leftover), "recovery-title"));
        HBox row = Controls.styled(new HBox(words), "recovery-row");
        row.setId(id);
        HBox.setHgrow(words, Priority.ALWAYS);
        if (leftover instanceof Leftover.Sound sound) {
            String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                    .format(sound.snapshot().taken().atZone(ZoneId.systemDefault()));
            words.getChildren().add(Controls.paragraph(when, "hint"));
            warningOf(sound.state())
                    .ifPresent(text -> words.getChildren().add(Controls.paragraph(text, "recovery-warning")));
            row.getChildren()
                    .add(Controls.button(
                            id + "-restore",
                            "Restore",
                            MaterialDesignB.BACKUP_RESTORE,
                            "Open it as unsaved work",
                            () -> {
                                sheets.close();
                                restore.accept(sound);
                            }));
        } else if (leftover instanceof Leftover.Damaged damaged) {
            words.getChildren()
                    .add(Controls.paragraph(
                            damaged.cause() + " It is kept as " + damaged.file() + ", which a text editor can open.",
                            "recovery-warning"));
        }
        row.getChildren()
                .add(Controls.button(
                        id + "-discard",
                        "Discard…",
                        MaterialDesignD.DELETE_OUTLINE,
                        "Delete the snapshot",
                        () -> confirmDiscard(leftover)));
        return row;
    }

    private void confirmDiscard(Leftover leftover) {
        sheets.ask(
                "Discard this unsaved work?",
                titleOf(leftover) + "\nThis cannot be undone.",
                new Sheets.Choice("sheet-back", "Back", this::show),
                new Sheets.Choice("sheet-discard", "Discard", () -> discard.accept(leftover)));
    }

    private static String titleOf(Leftover leftover) {
        if (!(leftover instanceof Leftover.Sound sound)) {
            return "A damaged snapshot";
        }
        String name = AssetPaths.stem(sound.snapshot().subject().path());
        return switch (sound.snapshot().kind()) {
            case LEVEL -> "The level " + name;
            case UNTITLED -> "A level that was never saved";
            case PREFAB -> "The prefab " + name;
            case MATERIAL -> "The material draft of " + name;
            case SHADER -> "The shader " + name;
        };
    }

    private static Optional<String> warningOf(Leftover.FileState state) {
        return switch (state) {
            case SAME -> Optional.empty();
            case CHANGED -> Optional.of("Its file has changed since. After restoring, you choose which to keep.");
            case GONE -> Optional.of("Its file is gone or cannot be read.");
        };
    }
}
