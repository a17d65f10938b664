package patina.ui.widget;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import patina.edit.recovery.SpareCopy;
import patina.edit.recovery.Unsaved;
import patina.ui.session.FileDialogs;
import patina.ui.session.Session;
import patina.ui.widget.Sheets.Choice;

/** Says why a save failed, and offers ways out, of which one needs nothing of the project's disk. */
public record SaveRefusals(Session session, Sheets sheets, FileDialogs dialogs) {
    /** {@code noun} is what was not saved, such as "level". */
    public void tell(String noun, String reason, Unsaved work, Choice... waysOut) {
        Choice elsewhere = new Choice("sheet-save-elsewhere", "Copy to a Folder…", () -> copy(noun, work, waysOut));
        sheets.ask(
                "The " + noun + " was not saved",
                reason + "\n\nYour changes are still open in the editor.",
                Stream.concat(Stream.of(waysOut), Stream.of(elsewhere)).toArray(Choice[]::new));
    }

    private void copy(String noun, Unsaved work, Choice... waysOut) {
        dialogs.chooseFolder("Choose a folder for a copy of the " + noun)
                .ifPresent(folder -> session.background()
                        .run(
                                "Writing a copy",
                                () -> SpareCopy.write(work, session.project(), folder),
                                files -> sheets.tell(
                                        "A copy is safe",
                                        files.stream().map(Path::toString).collect(Collectors.joining("\n"))
                                                + "\n\nThe project's own file is as it was, so the " + noun
                                                + " still counts as unsaved. Put the copy in its place when you can."),
                                failure -> tell(noun, Sheets.describe(failure), work, waysOut)));
    }
}
