package patina.ui.session;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The document that was touched last, which is the one that undo, redo, save and the History panel mean. */
public final class Touched {
    public enum Kind {
        LEVEL,
        MATERIAL,
        SHADER,
        FIXES
    }

    private final ReadOnlyObjectWrapper<Kind> last = new ReadOnlyObjectWrapper<>(Kind.LEVEL);

    public ReadOnlyObjectProperty<Kind> last() {
        return last.getReadOnlyProperty();
    }

    public boolean is(Kind kind) {
        return last.get() == kind;
    }

    public void touch(Kind kind) {
        last.set(kind);
    }

    /** A document that is closed, or goes behind another, hands over to the level if it was the last. */
    public void setInFront(Kind kind, boolean inFront) {
        if (inFront || is(kind)) {
            last.set(inFront ? kind : Kind.LEVEL);
        }
    }
}
