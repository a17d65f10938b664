package patina.ui.document;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.edit.recovery.UnsavedLevel;
import patina.project.Prefabs;
import patina.project.Project;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.session.Background;
import patina.ui.session.Recents;
import patina.ui.session.Session;
import patina.ui.shell.Services;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** Save and Save As for the open levels and prefabs, and the question that comes before unsaved work is dropped. */
public record LevelSaving(Session session, Services services) {
    /** Asks about each of the documents that has unsaved changes. */
    void unlessLost(List<LevelDocument> documents, Runnable proceed) {
        documents.stream()
                .filter(LevelDocument::isDirty)
                .findFirst()
                .ifPresentOrElse(
                        dirty -> services.sheets()
                                .ask(
                                        "Save changes to " + dirty.name() + "?",
                                        "If you don't save, the changes since the last save are lost.",
                                        new Choice(
                                                "sheet-save",
                                                "Save",
                                                () -> save(dirty, () -> unlessLost(documents, proceed))),
                                        new Choice(
                                                "sheet-discard",
                                                "Don't Save",
                                                () -> unlessLost(
                                                        documents.stream()
                                                                .filter(other -> !other.equals(dirty))
                                                                .toList(),
                                                        proceed))),
                        proceed);
    }

    /** {@code then} runs only if the save succeeds. */
    public void save(Runnable then) {
        save(session.document(), then);
    }

    public void save(LevelDocument document, Runnable then) {
        // An earlier save may still be running, and this one must start from the text that it wrote.
        services.background().whenIdle(() -> saveNow(document, then));
    }

    private void saveNow(LevelDocument document, Runnable then) {
        if (!document.isOnDisk()) {
            saveAs(document, then);
            return;
        }
        LevelFile file = document.file();
        if (document.outsideChange().orElse(null) instanceof OutsideChange.Rewritten) {
            refuse(
                    document,
                    file.path() + " has changed on disk, so it was not overwritten.",
                    then,
                    new Choice("sheet-overwrite", "Overwrite", () -> {
                        document.keepMine();
                        save(document, then);
                    }));
            return;
        }
        if (document.outsideChange().orElse(null) instanceof OutsideChange.Broken broken) {
            refuse(
                    document,
                    "The file has changed on disk and cannot be read, so it was not overwritten.\n"
                            + Sheets.describe(broken.cause()),
                    then);
            return;
        }
        LevelFile origin = document.origin();
        Scene scene = document.scene();
        write(document, () -> session.project().saveLevel(file, origin, scene), then);
    }

    public void saveAs(Runnable then) {
        saveAs(session.document(), then);
    }

    private void saveAs(LevelDocument document, Runnable then) {
        boolean prefab = document.file().isPrefab();
        UnaryOperator<String> pathOf = prefab
                ? Prefabs::pathFor
                : name -> Project.LEVELS_FOLDER + "/"
                        + (AssetPaths.isLevel(name) ? name : name + AssetPaths.LEVEL_SUFFIX);
        services.sheets()
                .askText(
                        "Save the " + nounFor(document) + " in " + (prefab ? Prefabs.FOLDER : Project.LEVELS_FOLDER)
                                + " as",
                        document.isOnDisk() ? document.name() + " copy" : "level",
                        "Save",
                        name -> AssetPaths.nameProblem(name)
                                .or(() -> session.catalog()
                                        .registry()
                                        .atPath(pathOf.apply(name))
                                        .map(taken -> "A " + nounFor(document) + " of this name exists already.")),
                        name -> {
                            LevelFile file = document.origin();
                            Scene scene = document.scene();
                            write(document, () -> session.project().saveLevelAs(file, scene, pathOf.apply(name)), then);
                        });
    }

    private void write(LevelDocument document, Background.Work<LevelFile> save, Runnable then) {
        services.background()
                .run(
                        "Saving " + document.name(),
                        save,
                        saved -> {
                            document.savedAs(saved);
                            session.syncCatalog();
                            session.message().set("Saved " + saved.path());
                            remember();
                            then.run();
                        },
                        failure -> {
                            session.syncCatalog();
                            refuse(document, Sheets.describe(failure), then);
                        });
    }

    private void refuse(LevelDocument document, String reason, Runnable then, Choice... more) {
        Choice saveAs = new Choice("sheet-save-as", "Save As…", () -> saveAs(document, then));
        new SaveRefusals(session, services.sheets(), services.dialogs())
                .tell(
                        nounFor(document),
                        reason,
                        UnsavedLevel.of(document),
                        Stream.concat(Stream.of(saveAs), Stream.of(more)).toArray(Choice[]::new));
    }

    private static String nounFor(LevelDocument document) {
        return document.file().isPrefab() ? "prefab" : "level";
    }

    /** Puts the level at the top of the recent ones. */
    void remember() {
        List<LevelDocument> open = session.documents();
        LevelDocument level = open.get(open.size() - 1);
        services.recents()
                .add(new Recents.Visit(
                        session.project().root(),
                        level.isOnDisk() ? level.file().path() : ""));
    }
}
