package patina.ui.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import patina.asset.AssetEntry;
import patina.asset.AssetPaths;
import patina.asset.InterruptedChange;
import patina.edit.LevelDocument;
import patina.finding.Code;
import patina.finding.Finding;
import patina.finding.FindingException;
import patina.finding.Headway;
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
import patina.ui.widget.Sheets;

/** New, Open, Close and Quit. Whatever would drop unsaved work asks first. */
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
        savingOf(session).remember();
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
                    savingOf(session).remember();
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
                .whenIdle(() -> savingOf(session).unlessLost(List.of(prefab), () -> {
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
        session().ifPresentOrElse(session -> savingOf(session).unlessLost(session.documents(), proceed), proceed);
    }

    private LevelSaving savingOf(Session session) {
        return new LevelSaving(session, services);
    }

    private void fail(String title, Finding failure) {
        session()
                .filter(session -> failure.code() != Code.USAGE)
                .ifPresent(session -> session.incidents().add(failure));
        services.sheets().tell(title, Sheets.describe(failure));
    }
}
