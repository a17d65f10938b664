package patina.ui.document;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.project.Catalog;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.Banner;
import patina.ui.widget.Controls;
import patina.ui.widget.Sheets;

/** Lets the open levels and prefabs follow their files, and asks in a banner when that would replace unsaved work. */
public final class OutsideChanges {
    /** Which text was last compared with which state of its file. */
    private record Comparison(LevelFile file, String stamp) {}

    private final Session session;
    private final LevelSaving saving;
    private final Runnable cancelDrag;
    private final Banner banner = new Banner("outside-banner", MaterialDesignF.FILE_ALERT_OUTLINE);
    private final Map<LevelDocument, Comparison> compared = new HashMap<>();

    public OutsideChanges(Session session, LevelSaving saving, Runnable cancelDrag) {
        this.session = session;
        this.saving = saving;
        this.cancelDrag = cancelDrag;
        session.state().subscribe(state -> {
            compared.keySet().retainAll(session.documents());
            session.documents().forEach(this::compare);
        });
        session.state().map(LevelState::outsideChange).subscribe(this::show);
    }

    public Banner banner() {
        return banner;
    }

    private void compare(LevelDocument document) {
        LevelFile file = document.file();
        Catalog catalog = session.catalog();
        Comparison now = new Comparison(
                file,
                catalog.registry().atPath(file.path()).map(catalog::stampOf).orElse(""));
        if (document.isOnDisk() && !now.equals(compared.put(document, now))) {
            session.background()
                    .run(
                            "",
                            () -> OutsideChange.of(session.project(), file),
                            change -> {
                                // A save or a move in the meantime has made the answer worthless.
                                if (file.equals(document.file())) {
                                    takeIn(document, change.orElse(null));
                                }
                                if (session.documents().contains(document)) {
                                    compare(document);
                                }
                            },
                            session.incidents()::add);
        }
    }

    private void takeIn(LevelDocument document, @Nullable OutsideChange change) {
        Scene before = document.scene();
        if (change != null) {
            cancelDrag.run();
        }
        document.follow(change);
        if (!before.equals(document.scene())) {
            session.message().set("Reloaded " + document.name() + ", which changed on disk");
        }
    }

    private void show(@Nullable OutsideChange change) {
        LevelDocument document = session.document();
        Button copy = Controls.button(
                "outside-save-copy",
                "Save a Copy…",
                MaterialDesignC.CONTENT_SAVE_EDIT_OUTLINE,
                "Go on with your version under a new name, and leave the file as it is",
                () -> saving.saveAs(() -> {}));
        if (change instanceof OutsideChange.Rewritten) {
            banner.show(
                    document.name() + " has changed both here and on disk.",
                    Controls.button(
                            "outside-keep-mine",
                            "Keep Mine",
                            MaterialDesignP.PENCIL_OUTLINE,
                            "The next save replaces the version on disk with yours",
                            document::keepMine),
                    Controls.button(
                            "outside-take-theirs",
                            "Use the File's",
                            MaterialDesignR.REFRESH,
                            "Load the version on disk. Undo brings yours back.",
                            document::takeTheirs),
                    copy);
        } else if (change instanceof OutsideChange.Broken broken) {
            banner.show(
                    "The file can no longer be read, so you see the last good version.\n"
                            + Sheets.describe(broken.cause()),
                    copy);
        } else if (change != null) {
            banner.show(
                    "The file of " + document.name() + " is gone. It stays open here.",
                    Controls.button(
                            "outside-save-again",
                            "Save Again",
                            MaterialDesignC.CONTENT_SAVE_OUTLINE,
                            "Write the file where it was",
                            () -> saving.save(() -> {})),
                    copy);
        } else {
            banner.hide();
        }
    }
}
