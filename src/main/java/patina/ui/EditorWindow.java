package patina.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import patina.finding.Faults;
import patina.finding.Finding;
import patina.render.RenderService;
import patina.ui.document.FileCommands;
import patina.ui.session.Background;
import patina.ui.session.FileDialogs;
import patina.ui.session.PendingWork;
import patina.ui.session.Recents;
import patina.ui.session.Session;
import patina.ui.session.Signal;
import patina.ui.settings.Settings;
import patina.ui.shell.About;
import patina.ui.shell.MenuEscape;
import patina.ui.shell.MenuKeys;
import patina.ui.shell.Services;
import patina.ui.shell.Themes;
import patina.ui.viewport.Viewport;
import patina.ui.widget.EditedField;
import patina.ui.widget.Sheets;

/** The editor's one window. It shows a project, or a welcome while there is none. JavaFX thread only. */
public final class EditorWindow {
    private static final List<String> STYLESHEETS = List.of(
            "patina.css",
            "shader-badge.css",
            "shader-editor.css",
            "prefabs.css",
            "problems.css",
            "diagnostics.css",
            "probe.css",
            "maps.css",
            "look.css",
            "outliner.css",
            "tools.css",
            "upgrade.css",
            "brush.css",
            "recovery.css",
            "window.css",
            "texturing.css");

    private final Stage stage;
    private final StackPane content = new StackPane();
    private final Services services;
    private final FileCommands files;
    private final Welcome welcome;
    private final List<ExecutorService> workers = List.of(
            Background.newWorker("patina-disk"),
            Background.newWorker("patina-thumbnails"),
            Background.newWorker("patina-export"));
    private final ExecutorService recoveryWorker = Background.newWorker("patina-recovery");
    private final PendingWork pendingWork = new PendingWork();
    private final Signal<ProjectView> openings = new Signal<>();
    private @Nullable ProjectView view;

    /** Whom the renderer's findings are for. Its panels ask for pictures before all of them are built. */
    private @Nullable Session drawing;

    /** False when the window goes with no question, as at the end of a desktop session. */
    private boolean quitByChoice;

    /** Reads the settings first. All that the editor remembers is in {@code settingsFolder}, so a new one is a new user. */
    public EditorWindow(Stage stage, RenderService renderer, FileDialogs dialogs, Path settingsFolder) {
        this(stage, renderer, dialogs, Settings.read(settingsFolder));
    }

    /** The renderer stays the caller's to close. The settings close with the window. */
    EditorWindow(Stage stage, RenderService renderer, FileDialogs dialogs, Settings settings) {
        Path settingsFolder = settings.folder();
        this.stage = stage;
        Background background = new Background(workers.get(0), workers.get(2), Platform::runLater);
        Sheets sheets = new Sheets(content);
        services = new Services(
                renderer,
                background,
                new Background(workers.get(1), Platform::runLater),
                new Background(recoveryWorker, Platform::runLater),
                new Recents(settingsFolder, background),
                settings,
                sheets,
                dialogs);
        files = new FileCommands(
                services,
                () -> view().map(shown -> new FileCommands.Shown(
                        shown.session(), shown.workspace().editors.desk, shown.workspace().editors.shaders)),
                this::show,
                this::showWelcome,
                this::quit);
        Runnable stopListening = Faults.listen(new FaultNotice(settingsFolder, services, this::view)::report);
        welcome = new Welcome(services, files);
        content.getChildren().setAll(welcome);
        settings.onFailure(failure -> Platform.runLater(() -> view().ifPresent(shown -> {
            shown.session().incidents().add(failure);
            shown.session().message().set("The change holds only until you quit. " + failure.message());
        })));
        javafx.scene.Scene scene = new javafx.scene.Scene(new StackPane(content, sheets));
        Themes.install(
                scene,
                settings.preferences().value().map(now -> now.appearance().theme()),
                STYLESHEETS);
        routeKeys(scene);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            Node focused = scene.getFocusOwner();
            if (focused != null && !focused.contains(focused.sceneToLocal(press.getSceneX(), press.getSceneY()))) {
                EditedField.commitFocused(scene);
            }
        });
        stage.setScene(scene);
        stage.setTitle("Patina");
        About.icon().ifPresent(stage.getIcons()::add);
        stage.focusedProperty()
                .subscribe((was, focused) ->
                        view().ifPresent(shown -> shown.workspace().windowFocusChanged(focused)));
        stage.setOnCloseRequest(request -> {
            request.consume();
            EditedField.commitFocused(scene);
            files.quit();
        });
        joinPendingWork();
        Runnable stopFollowing = followFindingsOf(renderer);
        stage.setOnHidden(hidden -> {
            stopFollowing.run();
            stopListening.run();
            view().ifPresent(shown -> shown.close(quitByChoice));
            workers.forEach(ExecutorService::shutdown);
            finishRecoveryWork();
            settings.close();
        });
    }

    private void routeKeys(javafx.scene.Scene scene) {
        MenuEscape.install(stage, scene);
        MenuKeys.openContextMenus(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!services.sheets().isVisible() && !key.isConsumed()) {
                view().ifPresentOrElse(
                                shown -> shown.actions().beforeFocusOwner(key),
                                () -> welcome.actions().handle(key));
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            view().map(ProjectView::session)
                    .ifPresent(
                            session -> session.keys().toolKeyOf(key.getCode()).ifPresent(session.tools()::keyReleased));
            // Alt may have gone down before a click gave the viewport the focus.
            if (key.getCode() == KeyCode.ALT
                    && key.getTarget() instanceof Viewport viewport
                    && viewport.offerToTools(key)) {
                key.consume();
            }
        });
        scene.addEventHandler(
                KeyEvent.KEY_PRESSED,
                key -> view().ifPresent(shown -> shown.actions().table.shieldMenus(key)));
    }

    /** Gives the way to stop. */
    private Runnable followFindingsOf(RenderService renderer) {
        Consumer<Finding> found = finding -> Platform.runLater(() -> Optional.ofNullable(drawing)
                .ifPresent(session -> session.incidents().add(finding)));
        Consumer<Finding> resolved = finding -> Platform.runLater(() -> Optional.ofNullable(drawing)
                .ifPresent(session -> session.incidents().remove(finding)));
        renderer.onFindings(found);
        renderer.onResolved(resolved);
        return () -> List.of(found, resolved).forEach(renderer::removeListener);
    }

    /** Opens the project, or with none the last one, or else the sample, unless the user prefers the start screen. */
    public void openAtStart(@Nullable Path project, @Nullable Path sample) {
        Optional<Path> shipped = Optional.ofNullable(sample).filter(Files::isDirectory);
        shipped.ifPresent(folder -> welcome.offerSample(() -> files.openProject(folder)));
        boolean reopens = !services.settings().preferences().get().startup().startScreen();
        services.recents()
                .load(() -> Optional.ofNullable(project)
                        .or(() -> services.recents().projects().stream()
                                .findFirst()
                                .or(() -> shipped)
                                .filter(last -> reopens))
                        .ifPresentOrElse(files::openProject, welcome::takeFocus));
    }

    public Optional<ProjectView> view() {
        return Optional.ofNullable(view);
    }

    /** Sent when a project has taken the window, before its first frame. */
    public Signal<ProjectView> openings() {
        return openings;
    }

    /** What will still change the window by itself. The editor is idle when this is empty. */
    public List<String> pendingWork() {
        return Stream.concat(
                        pendingWork.names().stream(),
                        view().stream().flatMap(shown -> shown.session().pendingWork().names().stream()))
                .toList();
    }

    public boolean isIdle() {
        return pendingWork().isEmpty();
    }

    private void joinPendingWork() {
        pendingWork.join("the project's files", () -> !services.background().isFinished());
        pendingWork.join("layout", () -> stage.getScene().getRoot().isNeedsLayout());
        pendingWork.join("thumbnails", () -> !services.thumbnailWork().isIdle());
        pendingWork.join("recovery snapshots", () -> !services.recoveryWork().isIdle());
    }

    /** The window is gone, so waiting holds nobody up. Ending sooner would leave snapshots that look like a crash's. */
    private void finishRecoveryWork() {
        recoveryWorker.shutdown();
        try {
            recoveryWorker.awaitTermination(30, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    private void showWelcome() {
        view().ifPresent(shown -> shown.close(true));
        view = null;
        drawing = null;
        stage.titleProperty().unbind();
        stage.setTitle("Patina");
        content.getChildren().setAll(welcome);
        welcome.takeFocus();
    }

    private void quit() {
        quitByChoice = true;
        stage.hide();
    }

    /** The start screen stands in while the panels are built, so that nothing is edited in a project that is given up. */
    private void show(Session session, Runnable then) {
        showWelcome();
        drawing = session;
        ProjectView.build(session, services, files, built -> {
            // Another opening may have ended in the meantime.
            view().ifPresent(shown -> shown.close(true));
            view = built;
            drawing = session;
            stage.titleProperty().bind(titleOf(session, built.workspace().editors));
            built.enter(content);
            openings.send(built);
            then.run();
        });
    }

    private static ObservableValue<String> titleOf(Session session, AssetEditors editors) {
        return Bindings.createStringBinding(
                () -> session.state().get().name()
                        + (session.document().isDirty() || editors.desk.isDirty() || editors.shaders.isDirty()
                                ? " *"
                                : "")
                        + " – " + session.project().name() + " – Patina",
                session.state(),
                editors.desk.changes(),
                editors.shaders.changes());
    }
}
