package patina.ui.history;

import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import patina.edit.History;
import patina.ui.session.LevelState;
import patina.ui.session.Session;
import patina.ui.widget.ListSync;

/** Lists the steps of the open level. A click undoes or redoes up to that step. */
public final class HistoryPanel extends ListView<String> {
    private static final PseudoClass UNDONE = PseudoClass.getPseudoClass("undone");

    public HistoryPanel(Session session) {
        setId("history-list");
        setAccessibleText("History");
        setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String name, boolean empty) {
                super.updateItem(name, empty);
                setText(empty ? null : name);
                pseudoClassStateChanged(
                        UNDONE, getIndex() > session.document().history().done());
            }
        });
        BooleanProperty following = new SimpleBooleanProperty();
        session.state().map(LevelState::history).subscribe(history -> {
            following.set(true);
            ListSync.update(
                    getItems(),
                    Stream.concat(
                                    Stream.of("Open level"),
                                    history.steps().stream().map(History.Step::name))
                            .toList());
            getSelectionModel().select(history.done());
            refresh();
            following.set(false);
        });
        getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!following.get() && index.intValue() >= 0) {
                // Later, because the list cannot take a change while it is reporting one.
                Platform.runLater(() -> session.document().goTo(index.intValue()));
            }
        });
    }
}
