package patina.kit;

import com.sun.javafx.tk.Toolkit;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import org.testfx.api.FxToolkit;
import patina.ui.EditorApp;

/** Starts JavaFX once, and runs code on its thread for the test's. */
final class Fx {
    static final boolean VISIBLE = Boolean.getBoolean("patina.visible");
    /** How long any one wait may last. */
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patina.patience", 90));

    private static final Map<String, String> HEADLESS = Map.of(
            "testfx.headless", "true",
            "glass.platform", "Monocle",
            "monocle.platform", "Headless",
            "headless.geometry", "1920x1080-32",
            "prism.order", "sw");

    private static boolean started;

    private Fx() {}

    static synchronized void start() {
        if (started) {
            return;
        }
        System.setProperty("testfx.robot", "glass");
        // AWT only puts screenshots together. If it opened the display too, GTK would warn.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        EditorApp.keepTheWheelDuringDrags();
        if (!VISIBLE) {
            requireMonocle();
            HEADLESS.forEach(System.getProperties()::putIfAbsent);
        }
        // Monocle works only from the class path, about which JavaFX warns.
        Logger log = Logger.getLogger("javafx");
        Level usual = log.getLevel();
        log.setLevel(Level.SEVERE);
        try {
            FxToolkit.toolkitContext().setLaunchTimeoutInMillis(PATIENCE.toMillis());
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException | RuntimeException failed) {
            throw new IllegalStateException(
                    "JavaFX did not start. It needs " + (VISIBLE ? "a display and GTK 3." : "Pango and a font."),
                    failed);
        } finally {
            log.setLevel(usual);
        }
        Platform.setImplicitExit(false);
        started = true;
    }

    private static void requireMonocle() {
        if (Fx.class.getResource("/com/sun/glass/ui/monocle/HeadlessPlatform.class") == null) {
            throw new IllegalStateException("To run with no display, add org.testfx:openjfx-monocle:17.0.10 to the"
                    + " test dependencies. To use a display, give -Dpatina.visible=true.");
        }
    }

    static <T> T get(Callable<T> query) {
        FutureTask<T> task = new FutureTask<>(query);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failed) {
            // A new error, for the stack of the test's own thread.
            throw new AssertionError(
                    failed.getCause() instanceof AssertionError own ? own.getMessage() : failed.getMessage(),
                    failed.getCause());
        } catch (TimeoutException stuck) {
            throw new AssertionError("The window has not answered for " + PATIENCE.toSeconds() + " s.", stuck);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted while waiting for the window.", stopped);
        }
    }

    static void run(Runnable action) {
        get(() -> {
            action.run();
            return true;
        });
    }

    /** Styles and lays out what has changed, in every window, without waiting for the next frame. JavaFX thread. */
    static void pulse() {
        Toolkit.getToolkit().firePulse();
    }

    /** Stops the clock by which JavaFX tells a double click from two single ones, so that no delay can split one. */
    static void inAnInstant(Runnable gesture) {
        run(() -> Toolkit.getToolkit().getPrimaryTimer().pause());
        try {
            gesture.run();
        } finally {
            run(() -> Toolkit.getToolkit().getPrimaryTimer().resume());
        }
    }
}
