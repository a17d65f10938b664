package patina.ui;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import patina.finding.Code;
import patina.finding.Faults;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.RenderService;
import patina.ui.session.FileDialogs;
import patina.ui.session.Recents;
import patina.ui.settings.Settings;
import patina.ui.shell.WindowPlace;

/** Starts JavaFX and opens the editor's window. */
public final class EditorApp {
    /** The user data of the stage, by which a measurement finds the editor that the command has started. */
    public record Running(EditorWindow window, RenderService renderer) {}

    private EditorApp() {}

    /**
     * Returns when the window has closed.
     *
     * @param project null for the last project, or else the sample
     */
    public static void open(@Nullable Path project, @Nullable Path sample) throws FindingException {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture<Void> started = new CompletableFuture<>();
        try {
            Platform.startup(() -> started.complete(null));
        } catch (RuntimeException failed) {
            throw new FindingException(
                    Code.NO_DISPLAY,
                    Place.NOWHERE,
                    "The window cannot be opened: " + failed.getMessage()
                            + ". Start the editor from a desktop with GTK 3, and check DISPLAY.");
        }
        Settings settings = Settings.read(Recents.usualSettingsFolder());
        started.join();
        try (RenderService renderer = RenderService.start()) {
            renderer.warming().start();
            CompletableFuture.runAsync(
                            () -> {
                                Stage stage = new Stage();
                                EditorWindow window =
                                        new EditorWindow(stage, renderer, FileDialogs.nativeTo(stage), settings);
                                Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> Faults.report(fault));
                                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> closed.complete(null));
                                stage.setUserData(new Running(window, renderer));
                                WindowPlace.open(stage, settings.layout());
                                window.openAtStart(project, sample);
                            },
                            Platform::runLater)
                    .thenCompose(shown -> closed)
                    .join();
        } finally {
            Platform.exit();
        }
    }
}
