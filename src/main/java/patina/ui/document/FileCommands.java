package patina.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.InterruptedChange;
import patina.edit.LevelDocument;
import patina.edit.OutsideChange;
import patina.edit.recovery.UnsavedLevel;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
import patina.project.Prefabs;
import patina.project.Project;
import patina.project.ProjectOpening;
import patina.project.starter.Starter;
import patina.scene.Scene;
import patina.scene.file.LevelFile;
import patina.ui.material.MaterialDesk;
import patina.ui.session.Background;
import patina.ui.session.OpenLevel;
import patina.ui.session.Recents;
import patina.ui.session.Session;
import patina.ui.shader.ShaderDesk;
import patina.ui.shell.Services;
import patina.ui.widget.SaveRefusals;
import patina.ui.widget.Sheets;
import patina.ui.widget.Sheets.Choice;

/** New, Open, Save and Quit. Whatever would drop unsaved work asks first. */
public final class FileCommands {

    private final Services services;
    private final Supplier<Optional<Shown>> view;
    /** Runs its second argument once the window shows the session. */
    private final BiConsumer<Session, Runnable> onOpened;

    private final Runnable onClosed;
    private final Runnable onQuit;

    /** The project that the window shows, and the editors that may hold drafts of its assets. */
    public record Shown(Session session, MaterialDesk materials, ShaderDesk shaders) {}

    private record Opened(Project project, OpenLevel level, Optional<Finding> failure, List<Finding> rolledBack) {}

    public FileCommands(
            Services services,
            Supplier<Optional<Shown>> view,
            BiConsumer<Session, Runnable> onOpened,
            Runnable onClosed,
            Runnable onQuit) {
        this.onClosed = onClosed;
        this.services = services;
        this.view = view;
        this.onOpened = onOpened;
        this.onQuit = onQuit;
    }

    public void newProject() {
        services.dialogs()
                .chooseFolder("Choose an empty folder for the new project")
                .ifPresent(folder -> replacingProject("Making the project", headway -> {
                    Starter.createProject(folder);
                    return read(folder, List.of(), headway);
                }));
    }

    public void chooseProject() {
        services.dialogs().chooseFolder("Choose a project's folder").ifPresent(this::openProject);
    }

    public void openProject(Path folder) {
        List<Recents.Visit> visits = List.copyOf(services.recents().visits());
        replacingProject("Opening " + folder.getFileName(), headway -> read(folder, visits, headway));
    }

    private void replacingProject(String label, Background.LongWork<Opened> load) {
        unlessDraftIsLost(() -> replacingLevel(label, load, opened -> unlessDraftIsLost(() -> show(opened))));
    }

    private void unlessDraftIsLost(Runnable proceed) {
        view.get()
                .ifPresentOrElse(
                        shown -> shown.shaders()
                                .unlessDraftIsLost(() -> shown.materials().unlessDraftIsLost(proceed)),
                        proceed);
    }

    private Optional<Session> session() {
        return view.get().map(Shown::session);
    }

    /** Runs in the background. A level that cannot be read does not keep the project from opening. */
    private static Opened read(Path folder, List<Recents.Visit> visits, Headway headway) throws FindingException {
        Path root = Project.rootOf(folder);
        List<Finding> rolledBack = InterruptedChange.rollBack(root);
        List<String> recent = visits.stream()
                .filter(visit -> visit.project().equals(root))
                .map(Recents.Visit::level)
                .toList();
        ProjectOpening opening = ProjectOpening.of(root, recent, headway.part(0, 0.9));
        Project project = opening.project();
        OpenLevel level = opening.level()
                .map(file -> indexed(file, project, headway))
                .orElseGet(() -> OpenLevel.untitled(project.catalog()));
        return new Opened(project, level, opening.failure(), rolledBack);
    }

    private static OpenLevel readLevel(Project project, String path, Headway headway) throws FindingException {
        project.refresh(headway.part(0, 0.1));
        return indexed(project.openLevel(path, headway.part(0.1, 0.9)), project, headway);
    }

    private static OpenLevel indexed(LevelFile file, Project project, Headway headway) {
        return headway.part(0.9, 1).awaitValue(() -> OpenLevel.of(LevelDocument.opened(file), project.catalog()));
    }

    private void show(Opened opened) {
        Session session = new Session(opened.project(), opened.level(), services.background());
        remember(session);
        onOpened.accept(session, () -> report(opened, session));
    }

    private void report(Opened opened, Session session) {
        if (!opened.rolledBack().isEmpty()) {
            session.incidents().addAll(opened.rolledBack());
            services.sheets()
                    .tell(
                            "A change was not finished",
                            Sheets.describe(opened.rolledBack().get(0))
                                    + (opened.rolledBack().size() > 1
                                            ? "\n\nProblems lists the files that were left as they are."
                                            : ""));
        }
        opened.failure().ifPresent(failure -> fail("The level cannot be opened", failure));
    }

    public void newLevel(Session session) {
        unlessWorkIsLost(() -> session.switchTo(OpenLevel.untitled(session.catalog())));
    }

    public void openLevel(Session session, String path) {
        replacingLevel(
                "Opening " + AssetPaths.stem(path), headway -> readLevel(session.project(), path, headway), level -> {
                    session.switchTo(level);
                    remember(session);
                });
    }

    /** Opens it in front of the present document, which keeps its unsaved work and its history. */
    public void openPrefab(Session session, AssetEntry prefab) {
        LevelDocument from = session.document();
        if (session.documents().stream().anyMatch(open -> open.file().path().equals(prefab.path()))) {
            session.message().set(prefab.name() + " is open already.");
            return;
        }
        services.background()
                .runLong(
                        "Opening " + prefab.name(),
                        headway -> readLevel(session.project(), prefab.path(), headway),
                        opened -> {
                            if (from.equals(session.document())) {
                                session.enter(opened);
                            }
                        },
                        failure -> fail("The prefab cannot be opened", failure),
                        session.message()::set);
    }

    public void closePrefab(Session session) {
        LevelDocument prefab = session.document();
        services.background()
                .whenIdle(() -> unlessLost(session, List.of(prefab), () -> {
                    if (prefab.equals(session.document())) {
                        session.leave();
                    }
                }));
    }

    /** The level stays editable while its successor loads, so the question is asked again if it was edited meanwhile. */
    public <T> void replacingLevel(String label, Background.LongWork<T> load, Consumer<T> replace) {
        unlessWorkIsLost(() -> {
            Optional<Scene> givenUp = currentScene();
            services.background()
                    .runLong(
                            label,
                            load,
                            loaded -> {
                                if (currentScene().equals(givenUp)) {
                                    replace.accept(loaded);
                                } else {
                                    unlessWorkIsLost(() -> replace.accept(loaded));
                                }
                            },
                            failure -> fail(label + " failed", failure),
                            words ->
                                    session().ifPresent(shown -> shown.message().set(words)));
        });
    }

    private Optional<Scene> currentScene() {
        return session().map(session -> session.document().scene());
    }

    public void closeProject() {
        unlessAnythingIsLost(onClosed);
    }

    public void quit() {
        unlessAnythingIsLost(onQuit);
    }

    private void unlessAnythingIsLost(Runnable proceed) {
        services.background().whenFinished(() -> unlessDraftIsLost(() -> unlessWorkIsLost(proceed)));
    }

    private void unlessWorkIsLost(Runnable proceed) {
        session().ifPresentOrElse(session -> unlessLost(session, session.documents(), proceed), proceed);
    }

    /** Asks about each of the documents that has unsaved changes. */
    private void unlessLost(Session session, List<LevelDocument> documents, Runnable proceed) {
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
                                                () -> save(
                                                        session, dirty, () -> unlessLost(session, documents, proceed))),
                                        new Choice(
                                                "sheet-discard",
                                                "Don't Save",
                                                () -> unlessLost(
                                                        session,
                                                        documents.stream()
                                                                .filter(other -> !other.equals(dirty))
                                                                .toList(),
                                                        proceed))),
                        proceed);
    }

    /** {@code then} runs only if the save succeeds. */
    public void save(Session session, Runnable then) {
        save(session, session.document(), then);
    }

    public void save(Session session, LevelDocument document, Runnable then) {
        // An earlier save may still be running, and this one must start from the text that it wrote.
        services.background().whenIdle(() -> saveNow(session, document, then));
    }

    private void saveNow(Session session, LevelDocument document, Runnable then) {
        if (!document.isOnDisk()) {
            saveAs(session, document, then);
            return;
        }
        LevelFile file = document.file();
        if (document.outsideChange().orElse(null) instanceof OutsideChange.Rewritten) {
            refuse(
                    session,
                    document,
                    file.path() + " has changed on disk, so it was not overwritten.",
                    then,
                    new Choice("sheet-overwrite", "Overwrite", () -> {
                        document.keepMine();
                        save(session, document, then);
                    }));
            return;
        }
        if (document.outsideChange().orElse(null) instanceof OutsideChange.Broken broken) {
            refuse(
                    session,
                    document,
                    "The file has changed on disk and cannot be read, so it was not overwritten.\n"
                            + Sheets.describe(broken.cause()),
                    then);
            return;
        }
        LevelFile origin = document.origin();
        Scene scene = document.scene();
        write(session, document, () -> session.project().saveLevel(file, origin, scene), then);
    }

    public void saveAs(Session session, Runnable then) {
        saveAs(session, session.document(), then);
    }

    private void saveAs(Session session, LevelDocument document, Runnable then) {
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
                            write(
                                    session,
                                    document,
                                    () -> session.project().saveLevelAs(file, scene, pathOf.apply(name)),
                                    then);
                        });
    }

    private void write(Session session, LevelDocument document, Background.Work<LevelFile> save, Runnable then) {
        services.background()
                .run(
                        "Saving " + document.name(),
                        save,
                        saved -> {
                            document.savedAs(saved);
                            session.syncCatalog();
                            session.message().set("Saved " + saved.path());
                            remember(session);
                            then.run();
                        },
                        failure -> {
                            session.syncCatalog();
                            refuse(session, document, Sheets.describe(failure), then);
                        });
    }

    private void refuse(Session session, LevelDocument document, String reason, Runnable then, Choice... more) {
        Choice saveAs = new Choice("sheet-save-as", "Save As…", () -> saveAs(session, document, then));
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

    private void remember(Session session) {
        List<LevelDocument> open = session.documents();
        LevelDocument level = open.get(open.size() - 1);
        services.recents()
                .add(new Recents.Visit(
                        session.project().root(),
                        level.isOnDisk() ? level.file().path() : ""));
    }

    private void fail(String title, Finding failure) {
        session()
                .filter(session -> failure.code() != Code.USAGE)
                .ifPresent(session -> session.incidents().add(failure));
        services.sheets().tell(title, Sheets.describe(failure));
    }
}
