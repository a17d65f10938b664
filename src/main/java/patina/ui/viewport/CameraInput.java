package patina.ui.viewport;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import patina.edit.CameraMoves;
import patina.geometry.Vec3;
import patina.geometry.Viewpoint;
import patina.ui.session.Session;
import patina.ui.session.ViewportKey;
import patina.ui.settings.Preferences;

/** Turns the pointer, the wheel and the fly keys into camera moves. Its timer runs only while a fly key is held. */
final class CameraInput extends AnimationTimer {
    private static final double DEGREES_PER_PIXEL = 0.22;
    /** What JavaFX reports for one notch of a wheel. */
    private static final double PIXELS_PER_NOTCH = 40;
    /** Seconds. After a stall, the camera does not leap. */
    private static final double LONGEST_STEP = 0.1;

    private static final Map<ViewportKey, Vec3> FLY_KEYS = Map.of(
            ViewportKey.FORWARD,
            Vec3.Z.times(-1),
            ViewportKey.BACK,
            Vec3.Z,
            ViewportKey.PORT,
            Vec3.X.times(-1),
            ViewportKey.STARBOARD,
            Vec3.X,
            ViewportKey.SINK,
            Vec3.Y.times(-1),
            ViewportKey.RISE,
            Vec3.Y);

    private final Viewport viewport;
    private final Session session;
    private final Set<ViewportKey> held = EnumSet.noneOf(ViewportKey.class);
    private Gesture gesture = Gesture.NONE;
    private Point2D pointer = Point2D.ZERO;
    private Vec3 grabbed = Vec3.ZERO;
    private double metresPerSecond;
    private long lastNanos;

    private enum Gesture {
        NONE,
        LOOK,
        ORBIT,
        PAN
    }

    CameraInput(Viewport viewport, Session session) {
        this.viewport = viewport;
        this.session = session;
        session.preferences().map(now -> now.navigation().flySpeed()).subscribe(speed -> metresPerSecond = speed);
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
                            || press.isShortcutDown()
                            || viewport.viewpoint().get().isOrthographic()
                    ? Gesture.PAN
                    : press.isAltDown() || press.isShiftDown() ? Gesture.ORBIT : Gesture.LOOK;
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
        Preferences.Navigation wanted = session.preferences().get().navigation();
        Point2D degrees = new Point2D(moved.getX(), wanted.invertLook() ? -moved.getY() : moved.getY())
                .multiply(DEGREES_PER_PIXEL * wanted.lookSpeed());
        Point2D panned = moved.multiply(wanted.invertPan() ? -1 : 1);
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
                                CameraMoves.pan(from, grabbed, panned.getX(), panned.getY(), viewport.getHeight());
                        });
    }

    private void scroll(ScrollEvent wheel) {
        double notches = wheel.getDeltaY() / PIXELS_PER_NOTCH;
        if (isFlying()) {
            metresPerSecond = Math.max(
                    Preferences.Navigation.SLOWEST_FLIGHT,
                    Math.min(metresPerSecond * Math.pow(1.25, notches), Preferences.Navigation.FASTEST_FLIGHT));
            session.message().set(String.format(Locale.ROOT, "Fly speed %.1f m/s", metresPerSecond));
        } else {
            Vec3 towards =
                    viewport.aimAt(new Point2D(wheel.getX(), wheel.getY())).point();
            boolean inverted = session.preferences().get().navigation().invertWheel();
            viewport.viewpoint()
                    .set(CameraMoves.dolly(viewport.viewpoint().get(), towards, inverted ? -notches : notches));
        }
    }

    private void key(KeyEvent key) {
        ViewportKey meaning = session.keys().flyKeyOf(key.getCode()).orElse(null);
        if (!isFlying() || meaning == null) {
            return;
        }
        key.consume();
        if (key.getEventType() == KeyEvent.KEY_RELEASED) {
            held.remove(meaning);
        } else if (held.add(meaning) && held.size() == 1) {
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
