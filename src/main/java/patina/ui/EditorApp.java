package patina.ui;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.application.Application;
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
import patina.ui.settings.Settings;
import patina.ui.shell.WindowPlace;

/**
 * Starts JavaFX and opens the editor's window. JavaFX gives the window the name of this class as its WM_CLASS, by which
 * a dock pairs it with {@code packaging/linux/patina.desktop}.
 */
public final class EditorApp extends Application {
    /** The user data of the stage, by which a measurement finds the editor that the command has started. */
    public record Running(EditorWindow window, RenderService renderer) {}

    /** JavaFX makes the application itself, and can hand it only strings. */
    private static volatile Consumer<Stage> opening = stage -> {};

    @Override
    public void start(Stage stage) {
        opening.accept(stage);
    }

    /**
     * Call it before JavaFX starts. On GTK, JavaFX grabs the pointer during a drag without its wheel, which sets the speed
     * of a flight. X11's own grab is enough for drags, and menus close when the window loses the focus.
     */
    public static void keepTheWheelDuringDrags() {
        System.getProperties().putIfAbsent("glass.disableGrab", "true");
    }

    /**
     * Returns when the window has closed.
     *
     * @param project null for the last project, or else the sample
     */
    public static void open(@Nullable Path project, @Nullable Path sample) throws FindingException {
        keepTheWheelDuringDrags();
        try {
            // Ahead of the launch, so that it starts while the settings are read.
            Platform.startup(() -> {});
        } catch (RuntimeException failed) {
            throw new FindingException(
                    Code.NO_DISPLAY,
                    Place.NOWHERE,
                    "The window cannot be opened: " + failed.getMessage()
                            + ". Start the editor from a desktop with GTK 3, and check DISPLAY.");
        }
        Settings settings = Settings.read(Settings.usualFolder());

        try (RenderService renderer = RenderService.start()) {
            renderer.warming().start();
            opening = stage -> {
                EditorWindow window = new EditorWindow(stage, renderer, FileDialogs.nativeTo(stage), settings);
                Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> Faults.report(fault));
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> Platform.exit());
                stage.setUserData(new Running(window, renderer));
                WindowPlace.open(stage, settings.layout());
                window.openAtStart(project, sample);
            };
            launch(EditorApp.class);
        }
    }
}
