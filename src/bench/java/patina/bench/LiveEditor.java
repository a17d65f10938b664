package patina.bench;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import patina.render.RenderService;
import patina.ui.EditorApp;
import patina.ui.ProjectView;
import patina.ui.widget.LivePicture;
import patina.ui.widget.Pulses;

/** The editor that the {@code patina} command has started in this process, seen from another thread. */
final class LiveEditor {
    private static final double PATIENCE_MILLIS = 600_000;

    final Window stage;
    private final EditorApp.Running running;

    private LiveEditor(Window stage) {
        this.stage = stage;
        running = (EditorApp.Running) stage.getUserData();
    }

    /** Returns once its window shows. */
    static LiveEditor find() throws Exception {
        while (true) {
            Thread.sleep(20);
            try {
                Optional<LiveEditor> found = BenchWindow.ask(
                        () -> Window.getWindows().stream().findFirst().map(LiveEditor::new));
                if (found.isPresent()) {
                    return found.get();
                }
            } catch (IllegalStateException noToolkitYet) {
                continue;
            }
        }
    }

    RenderService renderer() {
        return running.renderer();
    }

    /** JavaFX thread. */
    ProjectView view() {
        return running.window().view().orElseThrow();
    }

    /** That of the main viewport. JavaFX thread. */
    LivePicture picture() {
        return (LivePicture) view().viewport().getChildren().get(0);
    }

    /** The width of the frame on screen, as a share of the full one's. JavaFX thread. */
    double sharpness() {
        Image image = ((ImageView) picture().lookup(".image-view")).getImage();
        return image.getWidth() / picture().shown().get().orElseThrow().view().width();
    }

    /** The place on the screen that lies at those shares of a node's width and height. JavaFX thread. */
    static Point2D within(Node node, double x, double y) {
        Bounds box = node.localToScreen(node.getLayoutBounds());
        return new Point2D(
                Math.rint(box.getMinX() + x * box.getWidth()), Math.rint(box.getMinY() + y * box.getHeight()));
    }

    /** The condition is asked on the JavaFX thread. */
    void await(String what, Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!BenchWindow.ask(condition)) {
            if (Timings.since(start) > PATIENCE_MILLIS) {
                throw new IllegalStateException("Ten minutes passed without " + what);
            }
            Thread.sleep(20);
        }
    }

    void awaitFirstFrame() throws Exception {
        await(
                "a frame",
                () -> running.window().view().isPresent() && view().viewport().hasFrame());
        CompletableFuture<Boolean> painted = new CompletableFuture<>();
        Platform.runLater(() -> oncePainted(() -> painted.complete(true)));
        painted.get();
    }

    void awaitSharp() throws Exception {
        await("a finished frame", () -> view().viewport().isSettled());
    }

    /** Gives the {@link System#nanoTime} since which no picture, file or shader has been waited for. */
    long awaitRest() throws Exception {
        long busyAt = System.nanoTime();
        // Longer than the pause after which shaders are planned.
        while (Timings.since(busyAt) < 1500) {
            if (renderer().warming().progress().total() > 0 || !BenchWindow.ask(running.window()::isIdle)) {
                await(
                        "rest",
                        () -> running.window().isIdle()
                                && renderer().warming().progress().total() == 0);
                busyAt = System.nanoTime();
            }
            Thread.sleep(50);
        }
        return busyAt;
    }

    /** Runs the work when JavaFX has painted what is in the window now, and handed that over. JavaFX thread. */
    void oncePainted(Runnable work) {
        // The pulse queues its painting after the layout, and the painter then queues the upload.
        Pulses.afterLayout(
                stage.getScene(),
                () -> Platform.runLater(
                        () -> Toolkit.getToolkit().addRenderJob(new RenderJob(() -> Platform.runLater(work)))));
    }

    byte[] screenshot() throws Exception {
        Image image = BenchWindow.ask(() -> stage.getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        copy.setRGB(0, 0, width, height, argb, 0, width);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(copy, "png", png);
        return png.toByteArray();
    }
}
