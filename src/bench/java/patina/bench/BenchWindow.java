package patina.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Stage;
import patina.finding.Code;
import patina.finding.FindingException;
import patina.finding.Place;
import patina.render.RenderService;
import patina.ui.EditorWindow;
import patina.ui.ProjectView;
import patina.ui.session.FileDialogs;
import patina.ui.widget.Pulses;

/** The editor's whole window at 1366 by 768, with no display. Call it from any thread but JavaFX's. */
final class BenchWindow implements AutoCloseable {
    static final Map<String, String> HEADLESS = Map.of(
            "glass.platform",
            "Monocle",
            "monocle.platform",
            "Headless",
            "prism.order",
            "sw",
            "headless.geometry",
            "1366x768-32");

    private static boolean started;

    private final Stage stage;
    private final EditorWindow window;

    /** Returns once the project's panels are there. */
    BenchWindow(Path project, RenderService renderer, Path settings) throws Exception {
        startToolkit();
        stage = ask(Stage::new);
        window = ask(() -> {
            EditorWindow made = new EditorWindow(stage, renderer, FileDialogs.nativeTo(stage), settings);
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            made.openAtStart(project, null);
            return made;
        });
        await(() -> window.view().isPresent());
    }

    /** A renderer that draws nothing, for what is measured without the draw. */
    static RenderService noRenderer() {
        return RenderService.start(() -> {
            throw new FindingException(Code.USAGE, Place.NOWHERE, "This measurement leaves the draw out.");
        });
    }

    static synchronized void startToolkit() {
        if (!started) {
            started = true;
            HEADLESS.forEach(System::setProperty);
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        }
    }

    /** Leaves every panel in sight, and the viewport few pixels to draw. */
    void shrink() {
        Platform.runLater(() -> {
            stage.setWidth(800);
            stage.setHeight(420);
        });
    }

    /** Replaces the open project, and returns once the new one's panels are there. */
    void open(Path project) throws Exception {
        ProjectView left = ask(this::view);
        Platform.runLater(() -> window.openAtStart(project, null));
        await(() -> window.view().filter(shown -> shown != left).isPresent());
    }

    /** JavaFX thread. */
    ProjectView view() {
        return window.view().orElseThrow();
    }

    /** JavaFX thread. */
    <T extends Node> T control(String id, Class<T> type) {
        return type.cast(stage.getScene().lookup("#" + id));
    }

    static <T> T ask(Callable<T> question) throws Exception {
        FutureTask<T> task = new FutureTask<>(question);
        Platform.runLater(task);
        return task.get();
    }

    void await(BooleanSupplier condition) throws Exception {
        long start = System.nanoTime();
        while (!ask(condition::getAsBoolean)) {
            if (Timings.since(start) > 300_000) {
                throw new IllegalStateException("The window did not get there in five minutes");
            }
            Thread.sleep(5);
        }
    }

    void awaitIdle() throws Exception {
        await(window::isIdle);
    }

    /** Milliseconds of the JavaFX thread's processor time for the work, what it queues, and the styling and layout. */
    double cost(Runnable work) throws Exception {
        CompletableFuture<Long> end = new CompletableFuture<>();

        long start = ask(() -> {
            long now = threadNanos();
            work.run();
            Platform.runLater(() -> Pulses.afterLayout(stage.getScene(), () -> end.complete(threadNanos())));
            return now;
        });
        return (end.get() - start) / 1e6;
    }

    private static long threadNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    @Override
    public void close() {
        Platform.runLater(stage::hide);
    }
}
