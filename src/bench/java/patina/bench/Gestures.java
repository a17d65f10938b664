package patina.bench;

import java.util.Comparator;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import patina.geometry.Viewpoint;
import patina.render.FrameRequest;
import patina.ui.widget.Thumbnail;

/** Flies and drags through the desktop's own pointer and keys, at a hand's pace and whether or not the editor keeps up. */
final class Gestures {
    private static final long MOVE_NANOS = 16_666_667;
    /** Of one sweep to the right, to the left and back: two seconds. */
    private static final int SWEEP_MOVES = 120;

    private final LiveEditor editor;
    private final Robot robot;
    private final int sweeps;

    /** {@code sweeps} is even, so that a flight ends about where it began. */
    Gestures(LiveEditor editor, int sweeps) throws Exception {
        this.editor = editor;
        this.sweeps = sweeps;
        robot = BenchWindow.ask(Robot::new);
        // The desktop keeps a button down that an earlier process has left so, and would swallow the next press.
        send(() -> robot.mouseRelease(MouseButton.PRIMARY, MouseButton.SECONDARY));
    }

    /** Forward and then back, looking from side to side. {@code picture} gets the window as it is in mid-flight. */
    String fly(Consumer<byte[]> picture) throws Exception {
        Viewpoint from =
                BenchWindow.ask(() -> editor.view().viewport().viewpoint().get());
        send(() -> robot.mouseMove(inViewport(0.5, 0.5)));
        send(() -> robot.mousePress(MouseButton.SECONDARY));
        PointerLag lag = BenchWindow.ask(() -> new PointerLag(
                editor,
                editor.view().viewport().viewpoint(),
                request -> request.view().viewpoint()));
        Stalls stalls = new Stalls();
        for (KeyCode key : new KeyCode[] {KeyCode.W, KeyCode.S}) {
            Platform.runLater(() -> robot.keyPress(key));
            sweep(lag, sweeps / 2, 0);
            Platform.runLater(() -> robot.keyRelease(key));
        }
        long stoppedAt = System.nanoTime();
        editor.await("the last move's frame", lag::isAnswered);
        String figure = BenchWindow.ask(lag::stop) + "; " + stalls.stop();
        picture.accept(editor.screenshot());
        editor.awaitSharp();
        figure += "; sharp " + Timings.show(Timings.since(stoppedAt)) + " after the last move";
        send(() -> robot.mouseRelease(MouseButton.SECONDARY));
        send(() -> editor.view().viewport().viewpoint().set(from));
        return figure;
    }

    /** The library's first material, to and fro over the level. Escape ends it. */
    String drag(Consumer<byte[]> picture) throws Exception {
        Point2D tile = BenchWindow.ask(() -> LiveEditor.within(firstTile(), 0.5, 0.5));
        send(() -> robot.mouseMove(tile));
        send(() -> robot.mousePress(MouseButton.PRIMARY));
        send(() -> robot.mouseMove(tile.add(20, -20)));
        send(() -> robot.mouseMove(inViewport(0.5, 0.5)));
        PointerLag lag = BenchWindow.ask(
                () -> new PointerLag(editor, editor.view().session().shown(), FrameRequest::scene));
        Stalls stalls = new Stalls();
        sweep(lag, sweeps, 0.3);
        editor.await("the last move's frame", lag::isAnswered);
        String figure = BenchWindow.ask(lag::stop) + "; " + stalls.stop();
        editor.awaitSharp();
        picture.accept(editor.screenshot());
        send(() -> robot.keyType(KeyCode.ESCAPE));
        send(() -> robot.mouseRelease(MouseButton.PRIMARY));
        return figure;
    }

    private Node firstTile() {
        return editor.view().lookup("#library-grid").lookupAll(".thumbnail").stream()
                .filter(node -> ((Thumbnail) node).isOnScreen())
                .min(Comparator.comparingDouble(
                        node -> LiveEditor.within(node, 0, 0).magnitude()))
                .orElseThrow();
    }

    /** {@code height} is how far the pointer strays up and down, as a share of the viewport. */
    private void sweep(PointerLag lag, int times, double height) throws Exception {
        Point2D middle = BenchWindow.ask(() -> inViewport(0.5, 0.5));
        Point2D reach = BenchWindow.ask(() -> inViewport(0.8, 0.5 + height)).subtract(middle);
        long start = System.nanoTime();
        for (int move = 1; move <= times * SWEEP_MOVES; move++) {
            LockSupport.parkNanos(start + move * MOVE_NANOS - System.nanoTime());
            double turns = (double) move / SWEEP_MOVES;
            // At an even speed, so that every move reaches another pixel.
            double side = Math.asin(Math.sin(2 * Math.PI * turns)) * 2 / Math.PI;
            Point2D to =
                    middle.add(Math.rint(reach.getX() * side), Math.rint(reach.getY() * Math.sin(4 * Math.PI * turns)));
            long madeAt = System.nanoTime();
            Platform.runLater(() -> {
                lag.expect(to, madeAt);
                robot.mouseMove(to);
            });
        }
    }

    private Point2D inViewport(double x, double y) {
        return LiveEditor.within(editor.view().viewport(), x, y);
    }

    /** Leaves the desktop time to deliver it. */
    private static void send(Runnable input) throws Exception {
        BenchWindow.ask(Executors.callable(input));
        Thread.sleep(100);
    }
}
