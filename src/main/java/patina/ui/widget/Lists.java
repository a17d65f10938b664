package patina.ui.widget;

import java.util.Map;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What several lists do alike. */
public final class Lists {
    private Lists() {}

    /** Scrolls as little as brings the row into sight. */
    public static void reveal(ListView<?> list, int index) {
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            list.layout();
            IndexedCell<?> first = rows.getFirstVisibleCell();
            IndexedCell<?> last = rows.getLastVisibleCell();
            if (first != null && last != null && index >= first.getIndex() - 1 && index <= last.getIndex() + 1) {
                rows.scrollTo(index);
            } else {
                list.scrollTo(Math.max(0, index - 2));
            }
        }
    }

    /** Lets the arrow and page keys move through the list while the focus stays in its search field. */
    public static void steerFrom(TextField search, ListView<?> list) {
        Map<KeyCode, Integer> steps =
                Map.of(KeyCode.UP, -1, KeyCode.DOWN, 1, KeyCode.PAGE_UP, -8, KeyCode.PAGE_DOWN, 8);
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Integer step = steps.get(key.getCode());
            if (step != null && !list.getItems().isEmpty()) {
                key.consume();
                int index = Math.max(
                        0,
                        Math.min(
                                list.getSelectionModel().getSelectedIndex() + step,
                                list.getItems().size() - 1));
                list.getSelectionModel().select(index);
                reveal(list, index);
            }
        });
    }
}
