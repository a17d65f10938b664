package patina.ui;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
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

/** Starts JavaFX and opens the editor's window. */
public final class EditorApp {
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
        started.join();
        try (RenderService renderer = RenderService.start()) {
            renderer.warming().start();
            CompletableFuture.runAsync(
                            () -> {
                                Stage stage = new Stage();
                                EditorWindow window = new EditorWindow(
                                        stage, renderer, FileDialogs.nativeTo(stage), Recents.usualSettingsFolder());
                                Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> Faults.report(fault));
                                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> closed.complete(null));
                                fillTheScreen(stage);
                                stage.show();
                                window.openAtStart(project, sample);
                            },
                            Platform::runLater)
                    .thenCompose(shown -> closed)
                    .join();
        } finally {
            Platform.exit();
        }
    }

    /** Maximised, also because under some window managers JavaFX shrinks any other new window to its minimum. */
    private static void fillTheScreen(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(1100, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        stage.setWidth(Math.min(1560, screen.getWidth()));
        stage.setHeight(Math.min(940, screen.getHeight()));
        stage.setMaximized(true);
    }
}
