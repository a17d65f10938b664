package patina.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import javafx.util.Subscription;
import patina.ui.settings.Setting;
import patina.ui.settings.WindowLayout;

/** Opens the window where it was left, and notes where the user puts it. */
public final class WindowPlace {
    /** A window manager reports the new size and "maximised" one after the other, so only a place that lasts counts. */
    private static final Duration REST = Duration.millis(400);

    /** After this, a small size is the user's wish. */
    private static final Duration SETTLING = Duration.seconds(4);

    private final Stage stage;
    private final Setting<WindowLayout> layout;
    private final PauseTransition rest = new PauseTransition(REST);

    private WindowPlace(Stage stage, Setting<WindowLayout> layout) {
        this.stage = stage;
        this.layout = layout;
    }

    /** Shows the stage. */
    public static void open(Stage stage, Setting<WindowLayout> layout) {
        new WindowPlace(stage, layout).open();
    }

    private void open() {
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        WindowLayout left = layout.get();
        Rectangle2D bounds = remembered();
        stage.setMinWidth(Math.min(1100, primary.getWidth()));
        stage.setMinHeight(Math.min(600, primary.getHeight()));
        place(bounds);
        stage.setMaximized(left.maximised());
        stage.show();
        if (!left.maximised()) {
            undoShrinking(bounds);
        }
        restoreAfterMaximising();
        rest.setOnFinished(rested -> note());
        Stream.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(part -> part.subscribe((before, after) -> rest.playFromStart()));
        stage.addEventFilter(WindowEvent.WINDOW_HIDING, hiding -> note());
        layout.value().subscribe((before, after) -> {
            if (after.equals(WindowLayout.DEFAULT)) {
                stage.setMaximized(true);
            }
        });
    }

    private Rectangle2D remembered() {
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        List<Rectangle2D> screens = Stream.concat(
                        Stream.of(primary), Screen.getScreens().stream().map(Screen::getVisualBounds))
                .toList();
        return layout.get().boundsOn(screens).orElseGet(() -> centredOn(primary));
    }

    /** Under Openbox, a window of JavaFX 21 that is no longer maximised still fills the screen. */
    private void restoreAfterMaximising() {
        // Before the size is noted.
        PauseTransition restored = new PauseTransition(REST.divide(2));
        stage.maximizedProperty().subscribe((before, after) -> restored.playFromStart());
        restored.setOnFinished(done -> {
            boolean fillsAScreen = Screen.getScreens().stream()
                    .map(Screen::getVisualBounds)
                    .anyMatch(screen -> Math.abs(screen.getWidth() - stage.getWidth()) <= 2
                            && Math.abs(screen.getHeight() - stage.getHeight()) <= 2);
            if (fillsAScreen && !stage.isMaximized() && !stage.isIconified()) {
                place(remembered());
            }
        });
    }

    /** Under some window managers, Openbox among them, JavaFX 21 shrinks a new window to its least size just after showing it. */
    private void undoShrinking(Rectangle2D bounds) {
        Subscription watch = stage.widthProperty()
                .add(stage.heightProperty())
                .asObject()
                .subscribe((before, after) -> Platform.runLater(() -> {
                    if (stage.getWidth() <= stage.getMinWidth() && stage.getHeight() <= stage.getMinHeight()) {
                        place(bounds);
                    }
                }));

        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(settled -> watch.unsubscribe());
        settling.play();
    }

    private static Rectangle2D centredOn(Rectangle2D screen) {
        double width = Math.min(1560, 0.9 * screen.getWidth());
        double height = Math.min(940, 0.9 * screen.getHeight());
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    private void place(Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(Math.max(bounds.getWidth(), stage.getMinWidth()));
        stage.setHeight(Math.max(bounds.getHeight(), stage.getMinHeight()));
    }

    private void note() {
        rest.stop();
        if (!stage.isIconified() && !stage.isFullScreen()) {
            boolean maximised = stage.isMaximized();
            Rectangle2D now = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
            layout.update(before -> before.withWindow(maximised ? before.bounds() : Optional.of(now), maximised));
        }
    }
}
