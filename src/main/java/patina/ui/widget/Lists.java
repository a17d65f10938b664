package patina.ui.widget;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Cell;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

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

    /** Enter and a double click on a row press the button, as a list keeps Enter from the default button. */
    public static void acceptWith(ListView<?> list, Button accept) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                accept.fire();
            }
        });
        list.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (isDoubleClickOnRow(click)) {
                accept.fire();
            }
        });
    }

    /** With the primary button, and neither on a header nor below the last row. */
    public static boolean isDoubleClickOnRow(MouseEvent click) {
        return click.getClickCount() == 2
                && click.getButton() == MouseButton.PRIMARY
                && Stream.iterate((Node) click.getTarget(), Objects::nonNull, Node::getParent)
                        .anyMatch(node -> node instanceof Cell<?> row && !row.isEmpty());
    }

    /** Lets Down and Enter lead from a search field to what it has found. */
    public static void leadFrom(TextField search, Runnable enterResults) {
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER) {
                key.consume();
                enterResults.run();
            }
        });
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
