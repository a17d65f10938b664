package patina.ui.viewport;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import patina.edit.CameraMoves;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;

/** Turns the pointer, the wheel and the fly keys into camera moves. Its timer runs only while a fly key is held. */
final class CameraInput extends AnimationTimer {
    private static final double DEGREES_PER_PIXEL = 0.22;
    /** What JavaFX reports for one notch of a wheel. */
    private static final double PIXELS_PER_NOTCH = 40;
    /** Seconds. After a stall, the camera does not leap. */
    private static final double LONGEST_STEP = 0.1;

    private static final Map<KeyCode, Vec3> FLY_KEYS = Map.of(
            KeyCode.W,
            Vec3.Z.times(-1),
            KeyCode.S,
            Vec3.Z,
            KeyCode.A,
            Vec3.X.times(-1),
            KeyCode.D,
            Vec3.X,
            KeyCode.Q,
            Vec3.Y.times(-1),
            KeyCode.E,
            Vec3.Y);

    private final Viewport viewport;
    private final StringProperty message;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private Gesture gesture = Gesture.NONE;
    private Point2D pointer = Point2D.ZERO;
    private Vec3 grabbed = Vec3.ZERO;
    private double metresPerSecond = 4;
    private long lastNanos;

    private enum Gesture {
        NONE,
        LOOK,
        ORBIT,
        PAN
    }

    CameraInput(Viewport viewport, StringProperty message) {
        this.viewport = viewport;
        this.message = message;
        viewport.addEventHandler(MouseEvent.MOUSE_PRESSED, this::begin);
        viewport.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        viewport.addEventHandler(MouseEvent.MOUSE_RELEASED, release -> {
            if (!release.isSecondaryButtonDown() && !release.isMiddleButtonDown()) {
                end();
            }
        });
        viewport.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        viewport.addEventHandler(KeyEvent.ANY, this::key);
        viewport.focusedProperty().subscribe((was, focused) -> held.clear());
    }

    boolean isFlying() {
        return gesture == Gesture.LOOK;
    }

    boolean isSteering() {
        return gesture != Gesture.NONE;
    }

    private void begin(MouseEvent press) {
        if (press.getButton() == MouseButton.SECONDARY || press.getButton() == MouseButton.MIDDLE) {
            gesture = press.getButton() == MouseButton.MIDDLE
                            || viewport.viewpoint().get().isOrthographic()
                    ? Gesture.PAN
                    : press.isAltDown() ? Gesture.ORBIT : Gesture.LOOK;
            pointer = new Point2D(press.getX(), press.getY());
            grabbed = viewport.aimAt(pointer).point();
        }
    }

    private void end() {
        gesture = Gesture.NONE;
        held.clear();
    }

    private void drag(MouseEvent event) {
        Point2D moved = new Point2D(event.getX(), event.getY()).subtract(pointer);
        Point2D degrees = moved.multiply(DEGREES_PER_PIXEL);
        pointer = pointer.add(moved);
        Viewpoint from = viewport.viewpoint().get();
        // A key can change the view in the middle of a drag.
        viewport.viewpoint()
                .set(
                        switch (from.isOrthographic() && isSteering() ? Gesture.PAN : gesture) {
                            case NONE -> from;
                            case LOOK -> CameraMoves.look(from, degrees.getX(), degrees.getY());
                            case ORBIT -> CameraMoves.orbit(from, grabbed, degrees.getX(), degrees.getY());
                            case PAN ->
                                CameraMoves.pan(from, grabbed, moved.getX(), moved.getY(), viewport.getHeight());
                        });
    }

    private void scroll(ScrollEvent wheel) {
        double notches = wheel.getDeltaY() / PIXELS_PER_NOTCH;
        if (isFlying()) {
            metresPerSecond = Math.max(0.1, Math.min(metresPerSecond * Math.pow(1.25, notches), 500));
            message.set(String.format(Locale.ROOT, "Fly speed %.1f m/s", metresPerSecond));
        } else {
            Vec3 towards =
                    viewport.aimAt(new Point2D(wheel.getX(), wheel.getY())).point();
            viewport.viewpoint().set(CameraMoves.dolly(viewport.viewpoint().get(), towards, notches));
        }
    }

    private void key(KeyEvent key) {
        if (!isFlying() || !FLY_KEYS.containsKey(key.getCode())) {
            return;
        }
        key.consume();
        if (key.getEventType() == KeyEvent.KEY_RELEASED) {
            held.remove(key.getCode());
        } else if (held.add(key.getCode()) && held.size() == 1) {
            lastNanos = System.nanoTime();
            start();
        }
    }

    @Override
    public void handle(long pulseNanos) {
        if (held.isEmpty()) {
            stop();
            return;
        }
        long now = System.nanoTime();
        double metres = metresPerSecond * Math.min((now - lastNanos) / 1e9, LONGEST_STEP);
        lastNanos = now;
        Vec3 direction =
                held.stream().map(FLY_KEYS::get).reduce(Vec3.ZERO, Vec3::plus).normalized();
        viewport.viewpoint().set(CameraMoves.fly(viewport.viewpoint().get(), direction.times(metres)));
    }
}
