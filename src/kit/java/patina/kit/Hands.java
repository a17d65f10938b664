package patina.kit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.testfx.robot.BaseRobot;
import org.testfx.robot.impl.BaseRobotImpl;

/** Sends pointer and key events through the platform's robot. Each call returns when they have been handled. */
final class Hands {
    /** Pixels. Once the pointer has been this far from a press, no platform joins the next press to it. */
    private static final double CLICK_APART = 24;
    /** The headless platform scrolls by one pixel where a desktop scrolls by a notch of this many. */
    private static final int NOTCH = 40;

    private static final KeyCode SHORTCUT =
            System.getProperty("os.name").startsWith("Mac") ? KeyCode.META : KeyCode.CONTROL;

    private final BaseRobot robot = new BaseRobotImpl();
    private final Stage stage;
    private final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
    private final Set<KeyCode> keys = EnumSet.noneOf(KeyCode.class);
    private Point2D pointer;
    /** Null once the pointer has left it. */
    private @Nullable Point2D lastPress;

    Hands(Stage stage) {
        this.stage = stage;
        pointer = Fx.get(robot::retrieveMouse);
    }

    Point2D pointer() {
        return pointer;
    }

    /** In one long step and one short one, as a quick hand does. A drag starts with the first and aims with the second. */
    void moveTo(Point2D point) {
        Point2D pixel = new Point2D(Math.floor(point.getX()), Math.floor(point.getY()));
        jumpTo(pixel.add(1, 0));
        jumpTo(pixel);
    }

    private void jumpTo(Point2D pixel) {
        if (!pixel.equals(pointer)) {
            send(
                    event -> event instanceof MouseEvent mouse
                            && pixel.distance(mouse.getScreenX(), mouse.getScreenY()) < 1,
                    () -> robot.moveMouse(pixel));
        }
        pointer = pixel;
        if (lastPress != null
                && Math.max(Math.abs(lastPress.getX() - pixel.getX()), Math.abs(lastPress.getY() - pixel.getY()))
                        >= CLICK_APART) {
            lastPress = null;
        }
    }

    /** Never the second half of a double click, however fast the test runs. */
    void press(MouseButton button) {
        if (lastPress != null && buttons.isEmpty()) {
            Point2D here = pointer;
            boolean low = Fx.get(() -> here.getY() > stage.getY() + stage.getHeight() / 2);
            jumpTo(here.add(0, (low ? -2 : 2) * CLICK_APART));
            jumpTo(here);
        }
        pressAgain(button);
    }

    private void pressAgain(MouseButton button) {
        if (buttons.add(button)) {
            lastPress = pointer;
            send(is(MouseEvent.MOUSE_PRESSED), () -> robot.pressMouse(button));
        }
    }

    void release(MouseButton button) {
        if (buttons.remove(button)) {
            send(is(MouseEvent.MOUSE_RELEASED), () -> robot.releaseMouse(button));
        }
    }

    void click(MouseButton button) {
        press(button);
        release(button);
    }

    void doubleClick() {
        Fx.inAnInstant(() -> {
            click(MouseButton.PRIMARY);
            pressAgain(MouseButton.PRIMARY);
            release(MouseButton.PRIMARY);
        });
    }

    /** The headless platform does not follow a right click with the request for a menu, as a desktop does. */
    void rightClick() {
        List<MouseEvent> releases = new ArrayList<>();
        EventHandler<MouseEvent> note = releases::add;
        Fx.run(() -> stage.addEventFilter(MouseEvent.MOUSE_RELEASED, note));
        click(MouseButton.SECONDARY);
        Fx.run(() -> {
            stage.removeEventFilter(MouseEvent.MOUSE_RELEASED, note);
            if (!Fx.VISIBLE) {
                releases.forEach(Hands::requestMenu);
            }
        });
    }

    private static void requestMenu(MouseEvent at) {
        Event.fireEvent(
                at.getTarget(),
                new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        at.getSceneX(),
                        at.getSceneY(),
                        at.getScreenX(),
                        at.getScreenY(),
                        false,
                        at.getPickResult()));
    }

    /** Positive is away from the user. */
    void scroll(int notches) {
        for (int i = 0; i < Math.abs(notches); i++) {
            send(is(ScrollEvent.SCROLL), () -> robot.scrollMouse(Integer.signum(notches) * (Fx.VISIBLE ? -1 : NOTCH)));
        }
    }

    void press(KeyCode key) {
        if (keys.add(physical(key))) {
            send(is(KeyEvent.KEY_PRESSED), () -> robot.pressKeyboard(physical(key)));
        }
    }

    void release(KeyCode key) {
        if (keys.remove(physical(key))) {
            send(is(KeyEvent.KEY_RELEASED), () -> robot.releaseKeyboard(physical(key)));
        }
    }

    /** All in one go, as a desktop would repeat a key that is down while the window is busy. */
    void push(KeyCode... combination) {
        List<KeyCode> down = Stream.of(combination)
                .map(Hands::physical)
                .filter(key -> !keys.contains(key))
                .toList();
        if (!down.isEmpty()) {
            send(is(KeyEvent.KEY_RELEASED).and(event -> ((KeyEvent) event).getCode() == down.get(0)), () -> {
                down.forEach(robot::pressKeyboard);
                for (int i = down.size() - 1; i >= 0; i--) {
                    robot.releaseKeyboard(down.get(i));
                }
            });
        }
    }

    /** As characters, so that neither the script nor the keyboard's layout matters. */
    void type(String text) {
        text.codePoints().forEach(character -> {
            KeyCode key = character == '\n' ? KeyCode.ENTER : character == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            Fx.run(() -> {
                fire(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, key);
                fire(KeyEvent.KEY_TYPED, Character.toString(character), KeyCode.UNDEFINED);
                fire(KeyEvent.KEY_RELEASED, KeyEvent.CHAR_UNDEFINED, key);
            });
        });
    }

    private void fire(EventType<KeyEvent> type, String character, KeyCode key) {
        Event.fireEvent(
                Objects.requireNonNullElse(stage.getScene().getFocusOwner(), stage.getScene()),
                new KeyEvent(type, character, "", key, false, false, false, false));
    }

    void letGo() {
        List.copyOf(keys).forEach(this::release);
        List.copyOf(buttons).forEach(this::release);
    }

    private static KeyCode physical(KeyCode key) {
        return key == KeyCode.SHORTCUT ? SHORTCUT : key;
    }

    private static Predicate<Event> is(EventType<?> type) {
        return event -> event.getEventType().equals(type);
    }

    private void send(Predicate<Event> last, Runnable input) {
        Arrival arrival = Fx.get(() -> {
            // Whether one has come up depends on the machine's speed, and it would take a click or an Escape.
            List.copyOf(Window.getWindows()).stream()
                    .filter(Tooltip.class::isInstance)
                    .forEach(Window::hide);
            Arrival awaited = new Arrival(last);
            input.run();
            return awaited;
        });
        arrival.await();
    }
}
