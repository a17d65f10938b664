package patina.ui.viewport;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import patina.edit.Selection;
import patina.edit.tool.Key;
import patina.edit.tool.Modifiers;
import patina.edit.tool.Pointer;
import patina.edit.tool.Toolbox;
import patina.ui.session.BoundKeys;

/** Turns a viewport's pointer and key events into calls on the toolbox. */
final class ToolInput {
    private final Viewport viewport;
    private final Toolbox tools;
    private final BoundKeys keys;

    /** Null while the pointer is elsewhere. */
    private @Nullable Point2D position;

    private Modifiers modifiers = Modifiers.NONE;
    private boolean pressed;

    ToolInput(Viewport viewport, Toolbox tools, BoundKeys keys) {
        this.keys = keys;
        this.viewport = viewport;
        this.tools = tools;
        viewport.addEventHandler(MouseEvent.MOUSE_MOVED, event -> {
            // A release can go to another window.
            cancel();
            tools.hover(pointerOf(event));
        });
        viewport.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        viewport.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            Pointer pointer = pointerOf(event);
            if (pressed) {
                tools.move(pointer);
            }
        });
        viewport.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        viewport.addEventHandler(MouseEvent.MOUSE_EXITED, event -> {
            if (!pressed) {
                position = null;
                tools.leave();
            }
        });
        viewport.addEventHandler(KeyEvent.ANY, key -> {
            if (key.getCode().isModifierKey()) {
                modifiers = modifiersOf(key);
                pointAgain();
            }
        });
        viewport.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                cancel();
            }
        });
    }

    /** Where the pointer is during a drag in this viewport. */
    Optional<Point2D> dragPosition() {
        return Optional.ofNullable(pressed ? position : null);
    }

    /** For when the camera, a setting or a modifier has changed under a pointer that has not moved. */
    void pointAgain() {
        Point2D at = position;
        if (at != null && pressed) {
            tools.move(pointerAt(at, 1));
        } else if (at != null && !viewport.isSteered()) {
            tools.hover(pointerAt(at, 0));
        }
    }

    /** Gives whether a tool took the key. */
    boolean offer(KeyEvent key) {
        if (key.getCode() == KeyCode.ALT) {
            // Alt is a modifier here. Left to the menu bar, it would hand that the arrow keys after every Alt+click.
            modifiers = modifiersOf(key);
            pointAgain();
            return true;
        }
        // An arrow that no tool wants would move the focus to a neighbouring panel.
        return keys.toolKeyOf(key.getCode())
                        .filter(meaning -> tools.key(new Key(meaning, modifiersOf(key), viewport.lens())))
                        .isPresent()
                || (key.getCode().isArrowKey() && !key.isShortcutDown() && !key.isAltDown());
    }

    Selection meantAt(Point2D point) {
        return tools.meantAt(pointerAt(point, 1));
    }

    private void press(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && !event.isSecondaryButtonDown() && !event.isMiddleButtonDown()) {
            pressed = true;
            tools.press(pointerOf(event));
        } else if (event.getButton() == MouseButton.SECONDARY) {
            cancel();
            tools.leave();
        }
    }

    private void release(MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY && pressed) {
            pressed = false;
            tools.release(pointerOf(event));
            if (viewport.contains(event.getX(), event.getY())) {
                pointAgain();
            } else {
                position = null;
            }
        }
    }

    private void cancel() {
        if (pressed) {
            pressed = false;
            tools.cancel();
        }
    }

    private Pointer pointerOf(MouseEvent event) {
        position = new Point2D(event.getX(), event.getY());
        modifiers = new Modifiers(event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
        return pointerAt(position, event.getClickCount());
    }

    private Pointer pointerAt(Point2D at, int clicks) {
        return new Pointer(viewport.lens(), at.getX(), at.getY(), modifiers, clicks, tools.bench()::aim);
    }

    private static Modifiers modifiersOf(KeyEvent key) {
        return new Modifiers(key.isShiftDown(), key.isShortcutDown(), key.isAltDown());
    }
}
