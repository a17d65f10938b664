package patina.kit;

import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;

/** A drag that is under way: the primary button is down. The editor can be read and sent keys meanwhile. */
public final class Drag {
    private final Editor editor;

    Drag(Editor editor) {
        this.editor = editor;
    }

    /** Moves there, and keeps the button down. */
    public Drag over(Target target) {
        editor.hover(target);
        return this;
    }

    /** Lets go. */
    public Editor drop() {
        return editor.release(MouseButton.PRIMARY);
    }

    /** Presses Escape, and then lets go. */
    public Editor cancel() {
        return editor.keys(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
    }
}
