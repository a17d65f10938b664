package patina.ui.history;

import java.util.List;
import javafx.beans.value.ObservableValue;
import patina.ui.session.Touched;

/** The documents that have a history, and the one among them that undo means. */
public interface OpenDocuments {
    ObservableValue<Timeline> active();

    /** The level first. */
    List<Timeline> all();

    void activate(Touched.Kind kind);

    /** Undoes or redoes in the active document until that many steps are applied. */
    void goTo(int position);
}
