package patina.ui.widget;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;

/** Brings an observable list up to date with the smallest change, so that its view keeps its scroll position. */
public final class ListSync {
    private ListSync() {}

    public static <T> void update(ObservableList<T> list, List<T> wanted) {
        if (list.size() != wanted.size()
                || IntStream.range(0, list.size())
                        .filter(i -> !list.get(i).equals(wanted.get(i)))
                        .skip(16)
                        .findAny()
                        .isPresent()) {
            list.setAll(wanted);
            return;
        }
        for (int i = 0; i < wanted.size(); i++) {
            if (!list.get(i).equals(wanted.get(i))) {
                list.set(i, wanted.get(i));
            }
        }
    }
}
