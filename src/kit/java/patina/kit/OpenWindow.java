package patina.kit;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.testfx.util.WaitForAsyncUtils;
import patina.render.RenderService;
import patina.ui.EditorWindow;
import patina.ui.ProjectView;

/** One run of the editor, from its start to its close, and the waiting for it. */
final class OpenWindow {
    private static final int WIDTH = 1366;
    private static final int HEIGHT = 768;
    /** Handlers put things off with {@code runLater}, and what they put off may do so again. */
    private static final int QUIET_TURNS = 4;

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    final Stage stage;
    final Hands hands;
    final Choosers choosers = new Choosers();
    private final EditorWindow window;
    private final Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
    private boolean impatient;

    /**
     * @param project null for the one that was open last
     * @param prepare runs when the first project takes the window, before its first frame
     */
    record Launch(@Nullable Path project, Path settings, RenderService renderer, Consumer<ProjectView> prepare) {}

    static OpenWindow open(Launch launch) {
        Fx.start();
        // TestFX keeps what has ended any thread, and throws it at the next input. This is an earlier test's.
        WaitForAsyncUtils.clearExceptions();
        OpenWindow opened = Fx.get(() -> new OpenWindow(launch));
        try {
            opened.waitUntil("the window has the keyboard", () -> Fx.get(opened.stage::isFocused));
            // Or the pointer would hover over whatever the last test left it on.
            opened.hands.moveTo(Fx.get(() -> opened.stage.getScene().getRoot().localToScreen(WIDTH / 2.0, 2)));
            opened.waitUntilIdle();
        } catch (AssertionError failed) {
            Fx.run(opened.stage::hide);
            throw failed;
        }
        return opened;
    }

    private OpenWindow(Launch launch) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
        // With no frame around it, the content has the same size on every desktop as with none.
        stage = new Stage(StageStyle.UNDECORATED);
        // A draft would only put off the final picture, and whether one came would depend on the machine's speed.
        launch.renderer().allowDrafts(false);
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDDEN, hidden -> launch.renderer().allowDrafts(true));
        window = new EditorWindow(stage, launch.renderer(), choosers, launch.settings());
        Queue<Consumer<ProjectView>> once = new ArrayDeque<>(List.of(launch.prepare()));
        window.openings().listen(view -> {
            view.clock().setFixed(true);
            Optional.ofNullable(once.poll()).ifPresent(prepare -> prepare.accept(view));
        });
        // Painting in software for nobody takes a fifth of a test's time. Picking and snapshots do not need it.
        stage.getScene().getRoot().setOpacity(Fx.VISIBLE ? 1 : 0);
        stage.setMaximized(false);
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(WIDTH);
        stage.setHeight(HEIGHT);
        stage.show();
        stage.requestFocus();
        hands = new Hands(stage);
        window.openAtStart(launch.project(), null);
    }

    /** JavaFX thread. */
    ProjectView view() {
        return window.view().orElseThrow(() -> new AssertionError("No project is open."));
    }

    /** Does something, and waits for all that follows from it. */
    void act(Runnable gesture) {
        if (Platform.isFxApplicationThread()) {
            throw new IllegalStateException("Drive the editor from the test's thread, not from that of JavaFX.");
        }
        gesture.run();
        waitUntilIdle();
    }

    void withoutWaiting(Runnable gestures) {
        boolean before = impatient;
        impatient = true;
        try {
            gestures.run();
        } finally {
            impatient = before;
        }
    }

    void waitUntilIdle() {
        await(() -> {
            List<String> pending = List.of();
            for (int turn = 0; turn < QUIET_TURNS && pending.isEmpty(); turn++) {
                pending = Fx.get(this::pendingAfterPulse);
            }
            return pending.isEmpty() ? null : "The editor is still waiting for " + String.join(", ", pending);
        });
    }

    private List<String> pendingAfterPulse() {
        List<String> pending = pending();
        if (pending.isEmpty()) {
            Fx.pulse();
            return pending();
        }
        return pending;
    }

    /** A clip that plays by the real clock keeps the viewport busy for as long as it plays. */
    private List<String> pending() {
        boolean endless = window.view().filter(view -> view.clock().isRunning()).isPresent();
        return impatient || endless || !stage.isShowing() ? List.of() : window.pendingWork();
    }

    void waitUntil(String what, BooleanSupplier condition) {
        await(() -> condition.getAsBoolean() ? null : "Still waiting until " + what);
    }

    /** {@code complaint} gives null once there is nothing left to wait for. */
    private void await(Supplier<@Nullable String> complaint) {
        long start = System.nanoTime();
        for (String unmet = complaint.get(); unmet != null; unmet = complaint.get()) {
            throwFaults();
            long waited = System.nanoTime() - start;
            if (waited > Fx.PATIENCE.toNanos()) {
                throw new AssertionError(unmet + " after " + Fx.PATIENCE.toSeconds() + " s.");
            }
            LockSupport.parkNanos(Math.min(POLL_NANOS + waited / 20, 20 * POLL_NANOS));
        }
        throwFaults();
    }

    private void throwFaults() {

        Throwable fault = faults.poll();
        if (fault != null) {
            faults.clear();
            throw new AssertionError("The editor threw " + fault, fault);
        }
    }

    /** Asks about nothing that is unsaved. Closing again does nothing. */
    void close() {
        try {
            hands.letGo();
        } finally {
            Fx.run(stage::hide);
        }
        throwFaults();
    }
}
