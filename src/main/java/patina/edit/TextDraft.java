package patina.edit;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import patina.asset.AssetPaths;
import patina.finding.SourceText;
import patina.project.TextChange;

/** A text file that is open for typing, with its own history. Its text has plain line feeds. Confined to one thread. */
public final class TextDraft {
    private SourceText saved;
    private String savedText;
    private History<String> history;

    /** What the file holds now, when that changed under unsaved typing. */
    private @Nullable SourceText conflict;

    private boolean isStepOpen;
    private boolean isGone;

    public TextDraft(SourceText file) {
        saved = file;
        savedText = plain(file);
        history = History.startingAt(savedText);
    }

    private static String plain(SourceText file) {
        return file.text().replace("\r\n", "\n").replace('\r', '\n');
    }

    public String file() {
        return saved.file();
    }

    public String text() {
        return history.current();
    }

    public History<String> history() {
        return history;
    }

    public boolean isDirty() {
        return isGone || !text().equals(savedText);
    }

    /** The position in the history of what the file holds. */
    public OptionalInt savedStep() {
        return isGone ? OptionalInt.empty() : history.nearest(savedText::equals);
    }

    /** Whether its file has been deleted, which leaves this the only copy. */
    public boolean isGone() {
        return isGone;
    }

    public void markGone() {
        isGone = true;
        conflict = null;
    }

    /** Whether the file is the one that was read, under whatever name. */
    public boolean wasReadFrom(SourceText file) {
        return plain(file).equals(savedText);
    }

    /** Makes in every state a change that the editor has made in the file. */
    public void replaceEverywhere(String old, String replacement) {
        history = history.map(text -> text.replace(old, replacement));
        savedText = savedText.replace(old, replacement);
    }

    public boolean hasConflict() {
        return conflict != null && isDirty();
    }

    /** Typing is one undo step until {@link #endStep}. */
    public void type(String text) {
        if (!text.equals(text())) {
            if (isStepOpen) {
                history = history.at(history.done() - 1);
            }
            record("Typing in", text);
            isStepOpen = true;
        }
    }

    public void endStep() {
        isStepOpen = false;
    }

    /** Undoes with -1 and redoes with 1. */
    public void step(int direction) {
        endStep();
        history = history.at(history.done() + direction);
    }

    /** Takes what the file holds. Undo brings the typing back. */
    public void revert() {
        keepMine();
        record("Revert of", savedText);
    }

    /** Lets the next save replace what the file holds. */
    public void keepMine() {
        if (conflict != null) {
            markSaved(conflict);
        }
    }

    /** Takes in the file as it is on disk now, perhaps under a new name. Unsaved typing is never replaced. */
    public void follow(SourceText disk) {
        String text = plain(disk);
        if (text.equals(savedText) || text.equals(text())) {
            markSaved(disk);
        } else if (!text().equals(savedText)) {
            saved = saved.renamedTo(disk.file());
            isGone = false;
            conflict = disk;
        } else {
            markSaved(disk);
            record("Reload of", text);
        }
    }

    /** What a save writes, in the file's own encoding and line ends. */
    public TextChange change() {
        return new TextChange(saved, saved.withText(text().replace("\n", saved.newline())));
    }

    public void markSaved(SourceText written) {
        saved = written;
        savedText = plain(written);
        isGone = false;
        conflict = null;
    }

    private void record(String what, String text) {
        endStep();
        history = history.then(new History.Step<>(what + " " + AssetPaths.fileName(file()), text));
    }
}
