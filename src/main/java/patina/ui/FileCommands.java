package patina.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.edit.LevelDocument;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.project.Project;
import patina.project.Starter;
import patina.scene.LevelFile;
import patina.scene.Scene;
import patina.ui.session.Background;
import patina.ui.session.OpenLevel;
import patina.ui.session.Recents;
import patina.ui.session.Session;
import patina.ui.widget.Sheets.Choice;

/** New, Open, Save and Quit. Whatever would drop unsaved work asks first. */
final class FileCommands {

    private final Services services;
    private final Supplier<Optional<ProjectView>> view;
    private final Consumer<Session> onOpened;
    private final Runnable onQuit;

    private record Opened(Project project, OpenLevel level, Optional<Finding> failure) {}

    FileCommands(Services services, Supplier<Optional<ProjectView>> view, Consumer<Session> onOpened, Runnable onQuit) {
        this.services = services;
        this.view = view;
        this.onOpened = onOpened;
        this.onQuit = onQuit;
    }

    void newProject() {
        services.dialogs()
                .chooseFolder("Choose an empty folder for the new project")
                .ifPresent(folder -> replacingProject("Making the project", () -> {
                    Starter.createProject(folder);
                    return read(folder, List.of());
                }));
    }

    void chooseProject() {
        services.dialogs().chooseFolder("Choose a project's folder").ifPresent(this::openProject);
    }

    void openProject(Path folder) {
        List<Recents.Visit> visits = List.copyOf(services.recents().visits());
        replacingProject("Opening " + folder.getFileName(), () -> read(folder, visits));
    }

    private void replacingProject(String label, Background.Work<Opened> load) {
        unlessDraftIsLost(() -> replacingLevel(label, load, opened -> unlessDraftIsLost(() -> show(opened))));
    }

    private void unlessDraftIsLost(Runnable proceed) {
        view.get().ifPresentOrElse(shown -> shown.desk().unlessDraftIsLost(proceed), proceed);
    }

    private Optional<Session> session() {
        return view.get().map(ProjectView::session);
    }

    /** Runs in the background. A level that cannot be read does not keep the project from opening. */
    private static Opened read(Path folder, List<Recents.Visit> visits) throws FindingException {
        Project project = Project.open(folder);
        Optional<AssetEntry> level = visits.stream()
                .filter(visit -> visit.project().equals(project.root()))
                .flatMap(visit -> project.catalog().registry().atPath(visit.level()).stream())
                .findFirst()
                .or(project::startLevel);
        try {
            return new Opened(
                    project,
                    level.isEmpty()
                            ? OpenLevel.untitled(project.catalog())
                            : readLevel(project, level.get().path()),
                    Optional.empty());
        } catch (FindingException broken) {
            return new Opened(project, OpenLevel.untitled(project.catalog()), Optional.of(broken.finding()));
        }
    }

    private static OpenLevel readLevel(Project project, String path) throws FindingException {
        project.refresh();
        return OpenLevel.of(LevelDocument.opened(project.openLevel(path)), project.catalog());
    }

    private void show(Opened opened) {
        Session session = new Session(opened.project(), opened.level(), services.background());
        onOpened.accept(session);
        remember(session);
        opened.failure().ifPresent(failure -> fail("The level cannot be opened", failure));
    }

    void newLevel(Session session) {
        unlessWorkIsLost(() -> session.switchTo(OpenLevel.untitled(session.catalog())));
    }

    void openLevel(Session session, String path) {
        replacingLevel("Opening " + AssetPaths.stem(path), () -> readLevel(session.project(), path), level -> {
            session.switchTo(level);
            remember(session);
        });
    }

    /** The level stays editable while its successor loads, so the question is asked again if it was edited meanwhile. */
    private <T> void replacingLevel(String label, Background.Work<T> load, Consumer<T> replace) {
        unlessWorkIsLost(() -> {
            Optional<Scene> givenUp = currentScene();
            services.background()
                    .run(
                            label,
                            load,
                            loaded -> {
                                if (currentScene().equals(givenUp)) {
                                    replace.accept(loaded);
                                } else {
                                    unlessWorkIsLost(() -> replace.accept(loaded));
                                }
                            },
                            failure -> fail(label + " failed", failure));
        });
    }

    private Optional<Scene> currentScene() {
        return session().map(session -> session.document().scene());
    }

    void quit() {
        services.background().whenIdle(() -> unlessDraftIsLost(() -> unlessWorkIsLost(onQuit)));
    }

    private void unlessWorkIsLost(Runnable proceed) {
        session()
                .filter(session -> session.document().isDirty())
                .ifPresentOrElse(
                        session -> services.sheets()
                                .ask(
                                        "Save changes to " + session.document().name() + "?",
                                        "If you don't save, the changes since the last save are lost.",
                                        new Choice(
                                                "sheet-save",
                                                "Save",
                                                () -> save(session, () -> unlessWorkIsLost(proceed))),
                                        new Choice("sheet-discard", "Don't Save", proceed)),
                        proceed);
    }

    /** {@code then} runs only if the save succeeds. */
    void save(Session session, Runnable then) {
        LevelDocument document = session.document();
        // An earlier save may still be running, and this one must start from the text that it wrote.
        services.background().whenIdle(() -> saveNow(session, document, then));
    }

    private void saveNow(Session session, LevelDocument document, Runnable then) {
        if (!document.isOnDisk()) {
            saveAs(session, then);
            return;
        }
        LevelFile file = document.file();
        Scene scene = document.scene();
        write(session, document, () -> session.project().saveLevel(file, scene), then);
    }

    void saveAs(Session session, Runnable then) {
        LevelDocument document = session.document();
        UnaryOperator<String> pathOf = name ->
                Project.LEVELS_FOLDER + "/" + (AssetPaths.isLevel(name) ? name : name + AssetPaths.LEVEL_SUFFIX);
        services.sheets()
                .askText(
                        "Save the level in " + Project.LEVELS_FOLDER + " as",
                        document.isOnDisk() ? document.name() + " copy" : "level",
                        "Save",
                        name -> AssetPaths.nameProblem(name)
                                .or(() -> session.catalog()
                                        .registry()
                                        .atPath(pathOf.apply(name))
                                        .map(taken -> "A level of this name exists already.")),
                        name -> {
                            LevelFile file = document.file();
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
                        failure -> services.sheets()
                                .ask(
                                        "The level was not saved",
                                        describe(failure) + "\n\nYour changes are still open in the editor.",
                                        new Choice("sheet-save-as", "Save Level As…", () -> saveAs(session, then))));
    }

    private void remember(Session session) {
        services.recents()
                .add(new Recents.Visit(
                        session.project().root(),
                        session.document().isOnDisk()
                                ? session.document().file().path()
                                : ""));
    }

    private void fail(String title, Finding failure) {
        session()
                .filter(session -> failure.code() != Code.USAGE)
                .ifPresent(session -> session.incidents().add(failure));
        services.sheets().tell(title, describe(failure));
    }

    static String describe(Finding finding) {
        return (finding.place().label() + "\n" + finding.message()).strip();
    }
}
